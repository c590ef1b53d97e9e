import "./files.css";
import type { Problem } from "@tick-arcade/core";
import type { ComponentChildren } from "preact";
import { UserLine, UserText } from "../../ui/index.ts";

/** A file of noise has a problem in every cell. */
const MAX_SHOWN = 100;

/** List items for the first of `items`, and one that says how many more there are. */
export function FirstItems<T>({ items, show }: { items: readonly T[]; show(item: T): ComponentChildren }) {
  const more = items.length - MAX_SHOWN;
  const first = items.slice(0, MAX_SHOWN).map((item) => <li>{show(item)}</li>);
  return [first, more > 0 && <li class="muted">and {more} more</li>];
}

/** Problems, if there are any, each under its file, line and column. */
export function ProblemList({ problems }: { problems: readonly Problem[] }) {
  if (problems.length === 0) return null;
  const show = ({ file, line, column, message }: Problem) => (
    <p>
      <span class="place">
        {file && <UserText text={file} />}
        {file && ", "}line {line}, column {column}
      </span>
      <UserText text={message} />
    </p>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keys can only scroll what can take the focus.
    <ul class="problems boxed" tabIndex={0} aria-label="Problems">
      <FirstItems items={problems} show={show} />
    </ul>
  );
}

/** What some levels leave out of the maps that they were read from. */
export const MapNotes = ({ notes }: { notes: readonly string[] }) =>
  notes.map((note) => <UserLine class="muted" text={note} />);
