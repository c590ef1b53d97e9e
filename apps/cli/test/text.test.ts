import { expect, test } from "vitest";
import { escapeXml, figure, oneLine, printable } from "../src/common/text.ts";

test("what a terminal would act on is spelled out, and other text is kept", () => {
  expect(printable("a\x1b[2J\x9b\r\u202Eb")).toBe("a\\u{1b}[2J\\u{9b}\\u{d}\\u{202e}b");
  expect(printable("niveau é 星 👩‍🚀")).toBe("niveau é 星 👩‍🚀");
});

test("a message of several lines becomes one", () => {
  expect(oneLine("first\r\n  second\n")).toBe("first second");
});

test("text stays text in XML", () => {
  expect(escapeXml('<a b="&">\0')).toBe("&#60;a b=&#34;&#38;&#34;&#62;\\u{0}");
});

test("figures have thousands marked and one decimal at most", () => {
  expect([0, 999, 1234567.89, -1000].map(figure)).toEqual(["0", "999", "1,234,567.9", "-1,000"]);
});
