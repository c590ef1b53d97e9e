import { describeValue, refuseUnknown } from "@tick-arcade/core";

/** Throws a `RangeError` unless `options` is an object of these names alone. `example` shows a right one. */
export function expectKnownOptions(options: unknown, names: readonly string[], example: string): void {
  if (typeof options !== "object" || options === null)
    throw new RangeError(`the options must be an object, such as ${example}, not ${describeValue(options)}`);
  refuseUnknown("unknown option", options, names);
}

/** Throws a `RangeError` for a switch that is neither true nor false, such as the text "no". */
export function expectSwitch(name: string, value: unknown): void {
  if (typeof value !== "boolean")
    throw new RangeError(`${name} must be true or false, not ${describeValue(value)}`);
}
