import { refuseUnknown } from "@tick-arcade/core";
import * as v from "valibot";
import { colour } from "../../art/palette.ts";

/** A mistake in an author's data, with the way to it, such as `.themes[1].music`. */
class Mistake extends Error {
  readonly path: string;
  readonly reason: string;

  constructor(path: string, reason: string, cause: unknown) {
    super(`${path.replace(/^\./, "")}: ${reason}`, { cause });
    this.path = path;
    this.reason = reason;
  }
}

const stepTo = (key: unknown) => (typeof key === "number" ? `[${key}]` : `.${key}`);

/** Reads what is under a key. An error says where it arose. */
export function at<T>(key: string | number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const { path = "", reason = (error as Error).message } = error instanceof Mistake ? error : {};
    throw new Mistake(stepTo(key) + path, reason, error);
  }
}

/** The value as a schema gives it, or an error that says where it does not fit. */
export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> {
  const { issues, output } = v.safeParse(schema, value, { abortEarly: true });
  if (!issues) return output;
  const [{ path, kind, expected, received, message, input }] = issues;
  const isOwnWords = !message.startsWith("Invalid");
  const misfit =
    kind === "schema" && input === undefined ? "it is missing" : `expected ${expected}, not ${received}`;
  const reason = isOwnWords ? message : misfit;
  throw path ? new Mistake(path.map(({ key }) => stepTo(key)).join(""), reason, issues) : new Error(reason);
}

/** Reads an object that may have these fields and no others. Each field has a schema, or a function that reads it. */
export function fields<Readers extends Record<string, v.GenericSchema | ((value: unknown) => unknown)>>(
  readers: Readers,
  value: unknown,
) {
  const given = tableIn(value);
  refuseUnknown("there is no setting", given, Object.keys(readers));
  const read = Object.entries(readers).map(([key, reader]) => [
    key,
    at(key, () => (typeof reader === "function" ? reader(given[key]) : checked(reader, given[key]))),
  ]);
  return Object.fromEntries(read) as {
    [Key in keyof Readers]: Readers[Key] extends v.GenericSchema
      ? v.InferOutput<Readers[Key]>
      : Readers[Key] extends (value: unknown) => infer Read
        ? Read
        : never;
  };
}

/** The value, which must be an object and no list. */
export function tableIn(value: unknown): Readonly<Record<string, unknown>> {
  if (typeof value === "object" && value && !Array.isArray(value)) return value as Record<string, unknown>;
  throw new Error(value === undefined ? "it is missing" : `expected an object, not ${JSON.stringify(value)}`);
}

/** A reader of a list that is not empty. */
export function listOf<T>(read: (entry: unknown) => T): (value: unknown) => T[] {
  const List = v.pipe(v.array(v.unknown()), v.nonEmpty("the list is empty"));
  return (value) => checked(List, value).map((entry, index) => at(index, () => read(entry)));
}

/** A reader of what may be left out. */
export function maybe<T>(read: (value: unknown) => T): (value: unknown) => T | undefined {
  return (value) => (value === undefined ? undefined : read(value));
}

/** A number within limits. */
export function number(least: number, most: number) {
  const limits = ({ received }: { received: string }) =>
    `expected a number from ${least} to ${most}, not ${received}`;
  return v.pipe(v.number(limits), v.minValue(least, limits), v.maxValue(most, limits));
}

/** A whole number within limits. */
export const whole = (least: number, most: number) =>
  v.pipe(
    number(least, most),
    v.integer(({ received }) => `expected a whole number, not ${received}`),
  );

/** On or off, and off unless given. */
export const Flag = v.optional(v.boolean(), false);

/** Art pixels across and up. */
export const Offset = v.optional(v.strictTuple([number(-512, 512), number(-512, 512)]), [0, 0]);

/** Reads the name of a colour: a letter of the palette, or one such as "#ff00aa". */
export function colourName(value: unknown): string {
  const name = checked(v.string(), value);
  colour(name);
  return name;
}

/** A reader of several colours, as a row of letters or as a list. It can ask for so many. */
export function shades(count?: number): (value: unknown) => string[] {
  return (value) => {
    const names = listOf(colourName)(
      typeof value === "string" ? (value[0] === "#" ? [value] : [...value]) : value,
    );
    if (count && names.length !== count) throw new Error(`expected ${count} colours, not ${names.length}`);
    return names;
  };
}

/** Refuses a name that is not among those of the game's things, with or without what follows a colon or a plus. */
export function requireKnown(name: string, known: readonly string[]): void {
  if (!known.includes(name) && !known.includes(name.split(/[:+]/)[0]))
    throw new Error(`the game has no such thing; it has ${known.join(", ")}`);
}

/** Reads each entry of a table whose keys must be `known`. `placeOf` words a key for an error. */
export function entriesOf<T>(
  table: unknown,
  known: readonly string[],
  read: (entry: unknown, name: string) => T,
  placeOf = (name: string) => name,
): Map<string, T> {
  const entries = Object.entries(tableIn(table ?? {}));
  return new Map(
    entries.map(([name, entry]) =>
      at(placeOf(name), (): [string, T] => {
        requireKnown(name, known);
        return [name, read(entry, name)];
      }),
    ),
  );
}
