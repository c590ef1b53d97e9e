import stringWidth from "fast-string-width";
import { wrapAnsi } from "fast-wrap-ansi";
import { printable } from "../../common/text.ts";

/** What a reader takes for one character, and the columns that it fills. */
export interface Glyph {
  readonly text: string;
  readonly width: number;
}

const segmenter = new Intl.Segmenter();
/** Text in which every code unit is one column: ASCII, arrows, lines and blocks. */
const SIMPLE = /^[ -~·←-↓─-▟♥]*$/;

/** A text as a terminal will lay it out, with whatever a terminal would act on spelled out. */
export function glyphsOf(text: string): Glyph[] {
  if (SIMPLE.test(text)) return [...text].map((char) => ({ text: char, width: 1 }));
  return [...segmenter.segment(printable(text))].map(({ segment }) => {
    const width = stringWidth(segment);
    return width > 0 ? { text: segment, width } : { text: ` ${segment}`, width: 1 };
  });
}

/** The columns that a text fills. */
export function widthOf(text: string): number {
  return glyphsOf(text).reduce((sum, { width }) => sum + width, 0);
}

/** A text in lines of at most so many columns; none if it is empty. */
export function wrap(text: string, columns: number): string[] {
  return text === "" ? [] : wrapAnsi(printable(text), columns, { hard: true }).split("\n");
}

/** A text without its last glyph. */
export function withoutLast(text: string): string {
  return text.slice(0, [...segmenter.segment(text)].at(-1)?.index);
}
