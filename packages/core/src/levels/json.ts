import { printParseErrorCode, visit } from "jsonc-parser";
import { quote } from "../engine/quote.ts";
import { LevelError } from "./problems.ts";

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

/** A value's place, and those of the values in it. */
interface Located extends Place {
  inside?: Map<unknown, Located>;
}

const MAX_DEPTH = 32;
const EXPECTED: Readonly<Record<string, string>> = {
  PropertyNameExpected: "a name in quotes",
  ColonExpected: '":"',
  EndOfFileExpected: "the end of the file",
  UnexpectedEndOfString: "a closing quote",
};

/** Parses JSON, or throws a `LevelError` with the place: engines differ in what `JSON.parse` tells. */
export function parseLocatedJson(given: string): LocatedJson {
  const text = given.replace(/[^\S\n]/g, " ");
  const file: Located = { line: 1, column: 1 };
  const open = [{ place: file, close: "" }];
  let key: string | undefined;

  const fail = (expected: string, offset: number, length: number, line: number, column: number): never => {
    const found = length === 0 ? "the end of the file" : quote(text.slice(offset, offset + length));
    const message = `not JSON: expected ${expected}, found ${found}`;
    throw new LevelError([{ line: line + 1, column: column + 1, message }]);
  };
  const note = (line: number, column: number): Located => {
    const place = { line: line + 1, column: column + 1 };
    const parent = open[open.length - 1].place;
    parent.inside ??= new Map();
    parent.inside.set(key ?? parent.inside.size, place);
    key = undefined;
    return place;
  };
  const begin = (close: string) => (offset: number, length: number, line: number, column: number) => {
    if (open.length > MAX_DEPTH) fail(`at most ${MAX_DEPTH} brackets deep`, offset, length, line, column);
    open.push({ place: note(line, column), close });
  };
  const expectedBy = (fault: string): string => {
    const { close } = open[open.length - 1];
    if (/^(Comma|Close)/.test(fault)) return `"," or "${close}"`;
    return (
      EXPECTED[fault] ?? (close === "}" && key === undefined ? 'a name in quotes, "," or "}"' : "a value")
    );
  };
  visit(
    text,
    {
      onObjectBegin: begin("}"),
      onArrayBegin: begin("]"),
      onObjectProperty: (name) => (key = name),
      onLiteralValue: (_value, _offset, _length, line, column) => note(line, column),
      // These also come for a bracket that is missing, just before its error.
      onObjectEnd: (_offset, length) => length > 0 && open.pop(),
      onArrayEnd: (_offset, length) => length > 0 && open.pop(),
      onError: (code, ...where) => fail(expectedBy(printParseErrorCode(code)), ...where),
    },
    { disallowComments: true },
  );

  const placeOf = (path: readonly unknown[]): Place => {
    let place = file;
    for (const step of [0, ...path]) {
      const inner = place.inside?.get(step);
      if (!inner) break;
      place = inner;
    }
    return { line: place.line, column: place.column };
  };
  return { value: JSON.parse(text), placeOf };
}
