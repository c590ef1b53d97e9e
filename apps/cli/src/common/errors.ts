import { getSystemErrorMap } from "node:util";
import { formatProblem, type LevelError, type Problem, type ReplayError } from "@tick-arcade/core";
import { oneLine, printable } from "./text.ts";

/** The exit codes. */
export const Exit = { fine: 0, failed: 1, unusable: 2 } as const;

/** Bad usage or unreadable input. Throw it from a command: it is printed in one line, with exit code 2. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

/** Something that went wrong in a game's or a bot's code. The seed is NaN outside a run. */
export class GameFault extends Error {
  /** The message without the seed and the tick. */
  readonly reason: string;
  readonly isInRun: boolean;
  readonly tick: number;

  constructor(reason: string, seed: number, tick = 0) {
    super(Number.isNaN(seed) ? reason : `seed ${seed}, tick ${tick}: ${reason}`);
    this.reason = reason;
    this.isInRun = !Number.isNaN(seed);
    this.tick = tick;
  }
}

/** Ends the process. `process.exit` is taken away once a user's module is loaded. */
export const exit: typeof process.exit = process.exit.bind(process);

// A game from outside throws the errors of its own copy of the core, which `instanceof` would miss.

/** Whether this is a `LevelError` of any copy of the core. */
export function isLevelError(error: unknown): error is LevelError {
  return error instanceof Error && error.name === "LevelError";
}

/** Whether this is a `ReplayError` of any copy of the core. */
export function isReplayError(error: unknown): error is ReplayError {
  return error instanceof Error && error.name === "ReplayError";
}

/** The problems that a reader throws, or none. */
export function problemsOf(read: () => unknown): readonly Problem[] {
  try {
    read();
    return [];
  } catch (error) {
    if (isLevelError(error)) return error.problems;
    throw error;
  }
}

/** What was thrown, in words. For a system error, the cause without Node's code and call. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno, code } = error as NodeJS.ErrnoException;
  if (code === "EISDIR") return "it is a folder";
  return (errno !== undefined && getSystemErrorMap().get(errno)?.[1]) || error.message || error.name;
}

/** Runs an action, and turns any failure into the `UsageError` "cannot <what>: <cause>". */
export function attempt<Result>(what: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw new UsageError(`cannot ${what}: ${messageOf(error)}`);
  }
}

/** Says one line on stderr. */
export function complain(message: string): void {
  process.stderr.write(`arcade: ${oneLine(message)}\n`);
}

/** Prints an error's stack, if `ARCADE_DEBUG` is set. */
export function showStack(error: unknown): void {
  if (process.env.ARCADE_DEBUG) console.error(error);
}

/** Tells the user of an error that ended a command, and gives the exit code. */
export function reportError(error: unknown): number {
  showStack(error);
  if (isLevelError(error)) {
    process.stderr.write(error.problems.map((problem) => `${printable(formatProblem(problem))}\n`).join(""));
  } else {
    const { path }: NodeJS.ErrnoException = Object(error);
    complain(path === undefined ? messageOf(error) : `${path}: ${messageOf(error)}`);
  }
  return Exit.unusable;
}

/** Ends the command at once. The error is told after `play` has put the terminal back, where it stays in view. */
export function abort(error: unknown, atLast?: () => void): never {
  process.on("exit", () => {
    reportError(error);
    atLast?.();
  });
  return exit(Exit.unusable);
}
