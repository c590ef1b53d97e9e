/** Users' text for a message: quoted, cut short, and with nothing that a terminal would act on. */
export function quote(text: string): string {
  const short = text.length > 60 ? `${text.slice(0, 60)}…` : text;
  const codeOf = (unseen: string) => `\\u{${unseen.codePointAt(0)?.toString(16)}}`;
  return `"${short.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, codeOf)}"`;
}

/** A refused value for a message, written so that "4" and 4n are told from 4. */
export function describeValue(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "bigint") return `${value}n`;
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}
