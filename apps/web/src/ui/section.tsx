import type { ComponentChildren, HTMLAttributes } from "preact";

interface SectionProps extends Omit<HTMLAttributes<HTMLElement>, "title" | "class"> {
  title: ComponentChildren;
  class?: string;
}

/** A panel under a heading of its own. */
export function Section({ title, class: more = "", children, ...attributes }: SectionProps) {
  return (
    <section class={`panel ${more}`} {...attributes}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
