import { gzipSync } from "node:zlib";
import { escapeXml } from "../../common/text.ts";

/** Text that is already HTML. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

/** What a template may hold. Lists are joined, and what is false or missing is left out. */
export type Content = Markup | string | number | false | null | undefined | readonly Content[];

function textOf(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(textOf).join("");
  if (content === false || content === null || content === undefined) return "";
  return escapeXml(`${content}`);
}

/** A template in which every value is escaped, unless it came from another such template. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(String.raw({ raw: parts }, ...values.map(textOf)));
}

/** Data for the page's script, as an attribute's value. */
export function packed(data: unknown): string {
  return gzipSync(JSON.stringify(data)).toString("base64");
}
