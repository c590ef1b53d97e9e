import { quote } from "../../engine/quote.ts";
import { LevelError } from "../../levels/problems.ts";
import { firstFilled } from "../../levels/text.ts";
import { MAX_SECONDS, MAX_SIDE } from "./units.ts";

/** The line of numbers above a maze. */
export interface Header {
  readonly title: string;
  /** The header's index among the file's lines. */
  readonly index: number;
  /** As written: rows, then columns. Undefined when the header gives only the time. */
  readonly sizes: readonly [number, number] | undefined;
  /** 0 for no limit. */
  readonly seconds: number;
  /** What is wrong with it. The grid under it is read all the same. */
  readonly fault?: string;
}

const EXPECTED = 'expected a header: "rows columns seconds", "rows columns" or "seconds"';

/** The numbers on a line that holds nothing else; otherwise none. */
export function numbersOn(line = ""): number[] {
  const words = line.split(/[\s,]+/).filter((word) => word !== "");
  return words.every((word) => /^[-+]?\d+(\.\d+)?$/.test(word)) ? words.map(Number) : [];
}

export function refuseLargeMaze(rows: number, columns: number, line: number): void {
  if (rows <= MAX_SIDE && columns <= MAX_SIDE) return;
  const message = `a maze of ${rows} x ${columns} is over the limit of ${MAX_SIDE} x ${MAX_SIDE}`;
  throw new LevelError([{ line, column: 1, message }]);
}

/** Finds and reads the header. Throws a `LevelError` if there is none, or if the maze is too large. */
export function readHeader(lines: readonly string[]): Header {
  const first = firstFilled(lines);
  const second = firstFilled(lines, first + 1);
  const titled = likeness(lines[first]) < likeness(lines[second]);
  const index = first === lines.length ? 0 : titled ? second : first;
  const title = titled ? lines[first].trim() : "";
  const refuse = (message: string) => new LevelError([{ line: index + 1, column: 1, message }]);
  const faulty = (fault: string) => ({ title, index, sizes: undefined, seconds: 0, fault });

  const numbers = numbersOn(lines[index]);
  const unexpected = `${EXPECTED}, not ${quote(lines[index])}`;
  if (first === lines.length) throw refuse(`the file is empty; ${EXPECTED}`);
  if (likeness(lines[index]) === 0) throw refuse(unexpected);
  if (numbers.length === 0 || numbers.length > 3) return faulty(unexpected);
  const sizes = numbers.length > 1 ? ([numbers[0], numbers[1]] as const) : undefined;
  if (sizes?.some((size) => !Number.isInteger(size) || size < 1)) {
    return faulty(`the header's rows and columns are ${sizes.join(" and ")}; expected whole numbers from 1`);
  }
  if (sizes) refuseLargeMaze(sizes[0], sizes[1], index + 1);
  const seconds = Math.max(numbers.length === 2 ? 0 : numbers[numbers.length - 1], 0);
  if (seconds <= MAX_SECONDS) return { title, index, sizes, seconds };
  const fault = `${seconds} seconds is over the limit of ${MAX_SECONDS}`;
  return { title, index, sizes, seconds, fault };
}

/** How like a header a line is: 2 for numbers alone, 1 if it starts with one, or else 0. */
function likeness(line = ""): number {
  return numbersOn(line).length > 0 ? 2 : Number(/^\s*[-+]?\d/.test(line));
}
