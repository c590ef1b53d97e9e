import { styleText } from "node:util";

/** Prints lines on stdout. Users' text in them must have been made `printable`. */
export function printLines(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${line}\n`).join(""));
}

/** Prints one JSON value. What a terminal would act on is escaped, which JSON alone does only in part. */
export function printJson(value: unknown): void {
  const escaped = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  printLines([JSON.stringify(value).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, escaped)]);
}

/** Colours text for stdout, if that is a terminal that wants colour. */
export function paint(style: "green" | "red" | "yellow" | "dim" | "bold", text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

/** Waits until all that was written to a stream has left. */
export async function flush(stream: NodeJS.WriteStream): Promise<void> {
  if (stream.writableLength > 0) await new Promise((sent) => stream.write("", sent));
}
