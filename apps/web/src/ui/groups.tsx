import type { ComponentChildren, HTMLAttributes } from "preact";
import { classes } from "./classes.ts";
import { UserText } from "./text.tsx";

/** The props of a component that holds others. */
export interface Parent {
  children: ComponentChildren;
}

/** Things that a screen reader tells of under one name. */
export function Group({ label, ...attributes }: HTMLAttributes<HTMLDivElement> & { label: string }) {
  // biome-ignore lint/a11y/useSemanticElements: a fieldset belongs to a form, and comes with a layout of its own.
  return <div role="group" aria-label={label} {...attributes} />;
}

type SectionProps = Omit<HTMLAttributes<HTMLElement>, "title"> & { title: string };

/** A panel under a heading, which may be a person's own text. */
export const Section = ({ title, children, ...attributes }: SectionProps) => (
  <section {...attributes} class={classes("panel", attributes.class)}>
    <h2>
      <UserText text={title} />
    </h2>
    {children}
  </section>
);
