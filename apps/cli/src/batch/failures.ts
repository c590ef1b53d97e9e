import { counted } from "../common/text.ts";

const FAILURES_SHOWN = 10;

/** A game that an error cut short. */
export interface Failure {
  readonly number: number;
  /** Null if the game took its thread down with it, or was not played. */
  readonly tick: number | null;
  readonly message: string;
}

/** A line for each of the first games that an error cut short. `nameOf` names one by its number. */
export function describeFailures(failures: readonly Failure[], nameOf: (number: number) => string): string[] {
  const lines = failures
    .slice(0, FAILURES_SHOWN)
    .map(
      ({ number, tick, message }) =>
        `${nameOf(number)} failed${tick === null ? "" : ` at tick ${tick}`}: ${message}`,
    );
  const more = failures.length - lines.length;
  return more > 0 ? [...lines, `and ${counted(more, "other game")} failed`] : lines;
}
