import type { ComponentChildren } from "preact";

interface TableProps {
  /** Names its kind, for the style sheet. */
  class: string;
  headings: readonly string[];
  /** The rows. */
  children: ComponentChildren;
}

/** A table under a row of headings. */
export function Table({ class: kind, headings, children }: TableProps) {
  return (
    <table class={kind}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
