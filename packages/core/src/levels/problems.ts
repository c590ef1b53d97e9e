/** One thing wrong with a file. Lines and columns count from 1. */
export interface Problem {
  /** Present when the reader was told the file's name. */
  readonly file?: string;
  readonly line: number;
  readonly column: number;
  readonly message: string;
  /** The grid cell at fault, if one is: from 0, top row first. */
  readonly cell?: { readonly row: number; readonly column: number };
}

const PROBLEMS_IN_MESSAGE = 20;

/** A problem as `file:line:column: message`. */
export function formatProblem({ file, line, column, message }: Problem): string {
  return `${file === undefined ? "" : `${file}:`}${line}:${column}: ${message}`;
}

/** A level, playlist or folder cannot be played. `problems` has everything wrong with it. */
export class LevelError extends Error {
  override readonly name = "LevelError";
  readonly problems: readonly Problem[];

  /** Holds for one thrown by another copy of this package too. */
  static override [Symbol.hasInstance](thrown: unknown): boolean {
    return thrown instanceof Error && thrown.name === "LevelError";
  }

  constructor(problems: readonly Problem[]) {
    const lines = problems.slice(0, PROBLEMS_IN_MESSAGE).map(formatProblem);
    if (problems.length > lines.length) lines.push(`and ${problems.length - lines.length} more`);
    super(lines.join("\n"));
    this.problems = problems;
  }
}

/** A problem with a whole file. */
export function fileProblem(message: string, file?: string): Problem {
  return file === undefined ? { line: 1, column: 1, message } : { file, line: 1, column: 1, message };
}

/** Runs a reader, and names `file` in any problems that it throws. */
export function inFile<Result>(file: string | undefined, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (file === undefined || !(error instanceof LevelError)) throw error;
    throw new LevelError(error.problems.map((problem) => ({ file, ...problem })));
  }
}
