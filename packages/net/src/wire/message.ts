import * as v from "valibot";

/** The other side sent what no honest one would. */
export class BadMessage extends Error {
  override readonly name = "BadMessage";
}

/** The body that each type of message has. */
type Table = Record<string, v.GenericSchema>;

/** One of a table's messages: a pair of its type and its body. */
export type MessageOf<T extends Table> = {
  [Type in keyof T]: [type: Type, body: v.InferOutput<T[Type]>];
}[keyof T];

export const whole = (min = 0, max = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));

/** The length is checked first, so that an overlong list costs nothing. */
export const list = <Item extends v.GenericSchema>(item: Item, longest: number) =>
  v.pipe(
    v.custom<v.InferInput<Item>[]>((value) => Array.isArray(value) && value.length <= longest),
    v.array(item),
  );

/** Throws a `BadMessage`. */
export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new BadMessage("a message is not JSON");
  }
}

/** Gives a value that fits its schema, or throws a `BadMessage` that names `what` it is. */
export function check<Schema extends v.GenericSchema>(schema: Schema, value: unknown, what: string) {
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const place = v.getDotPath(parsed.issues[0]);
  throw new BadMessage(`${what} is malformed${place ? ` at ${place}` : ""}`);
}

/** Gives a message of the table, or throws a `BadMessage`. */
export function readMessage<T extends Table>(table: T, value: unknown): MessageOf<T> {
  const [type, body] = Array.isArray(value) ? value : [];
  if (typeof type !== "string" || !Object.hasOwn(table, type)) {
    throw new BadMessage("a message is of no known type");
  }
  return [type, check(table[type], body, `the message "${type}"`)] as MessageOf<T>;
}
