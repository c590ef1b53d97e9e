import { LevelError, type Problem } from "@tick-arcade/core";

/** A cell as Tiled's status bar counts it: from 0, across and then down. */
export interface Place {
  readonly x: number;
  readonly y: number;
}

/** The error for something that is wrong with a file as a whole. */
export function refusal(message: string, line = 1, column = 1): LevelError {
  return new LevelError([{ line, column, message }]);
}

/** What a reader gives, or why it cannot. */
export function orFault<Result extends object>(read: () => Result): Result | string {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    const [{ line, column, message }] = error.problems;
    return line + column > 2 ? `line ${line}, column ${column}: ${message}` : message;
  }
}

/** Where something is, in the words of a message. */
export function describePlace(layer: string | undefined, { x, y }: Place): string {
  return `${layer === undefined ? "" : `layer ${JSON.stringify(layer)}, `}cell ${x}, ${y}`;
}

/** Gathers the faults of cells. One slip may be painted over thousands, so each is told once for a layer. */
export class CellFaults {
  private readonly faults = new Map<string, { layer: string; place: Place; cause: string; more: number }>();

  add(layer: string, place: Place, cause: string): void {
    const key = `${layer}\n${cause}`;
    const known = this.faults.get(key);
    if (known) known.more++;
    else this.faults.set(key, { layer, place, cause, more: 0 });
  }

  /** Throws them all, if there are any. A problem's line and column are its cell's row and column, from 1. */
  refuse(): void {
    const problems = [...this.faults.values()].map(
      ({ layer, place, cause, more }): Problem => ({
        line: Math.max(place.y + 1, 1),
        column: Math.max(place.x + 1, 1),
        message: `${describePlace(layer, place)}${more > 0 ? ` and ${more} more` : ""}: ${cause}`,
      }),
    );
    if (problems.length > 0) throw new LevelError(problems);
  }
}
