import { LevelError, quote } from "./problems.ts";

/** A line and column, from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** Parsed JSON that remembers where its values stood. */
export interface LocatedJson {
  readonly value: unknown;
  /** The place of the value at a path of keys, or of the nearest one around it that exists. */
  placeOf(path: readonly unknown[]): Place;
}

const TOKEN = /\s*("(?:[^"\\\n]|\\.)*"|[-+.\w]+|\S|$)/y;
const MAX_DEPTH = 32;

/** Parses JSON, or throws a `LevelError` with the place: engines differ in what `JSON.parse` tells. */
export function parseLocatedJson(text: string): LocatedJson {
  const offsets = new Map<string, number>();
  let token = "";
  let offset = 0;

  const advance = () => {
    TOKEN.lastIndex = offset + token.length;
    token = TOKEN.exec(text)?.[1] ?? "";
    offset = TOKEN.lastIndex - token.length;
  };
  const fail = (expected: string): never => {
    const found = token === "" ? "the end of the file" : quote(token);
    throw new LevelError([
      { ...placeAt(text, offset), message: `not JSON: expected ${expected}, found ${found}` },
    ]);
  };
  const skip = (mark: string) => {
    const found = token === mark;
    if (found) advance();
    return found;
  };
  const scalar = (expected: string): unknown => {
    try {
      const value: unknown = JSON.parse(token);
      advance();
      return value;
    } catch {
      return fail(expected);
    }
  };
  const key = () => {
    const name = token.startsWith('"') ? scalar("a name in quotes") : fail("a name in quotes");
    return skip(":") ? name : fail('":"');
  };
  const walk = (path: readonly unknown[]): void => {
    if (path.length > MAX_DEPTH) fail(`at most ${MAX_DEPTH} brackets deep`);
    offsets.set(path.join("."), offset);
    const close = skip("{") ? "}" : skip("[") ? "]" : undefined;
    if (!close) scalar("a value");
    if (!close || skip(close)) return;
    let index = 0;
    do walk([...path, close === "}" ? key() : index++]);
    while (skip(","));
    if (!skip(close)) fail(`"," or "${close}"`);
  };

  advance();
  walk([]);
  if (token !== "") fail("the end of the file");
  const placeOf = (path: readonly unknown[]): Place => {
    const found = offsets.get(path.join("."));
    return found === undefined ? placeOf(path.slice(0, -1)) : placeAt(text, found);
  };
  return { value: JSON.parse(text.replace(/[^\S\n]/g, " ")), placeOf };
}

function placeAt(text: string, offset: number): Place {
  const lines = text.slice(0, offset).split("\n");
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}
