import type { HTMLAttributes } from "preact";

/** Things that a screen reader tells of under one name. */
export function Group({ label, ...attributes }: HTMLAttributes<HTMLDivElement> & { label: string }) {
  // biome-ignore lint/a11y/useSemanticElements: a fieldset belongs to a form, and comes with a layout of its own.
  return <div role="group" aria-label={label} {...attributes} />;
}
