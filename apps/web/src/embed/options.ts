import { refuseUnknown } from "@tick-arcade/core";
import type { ArcadeOptions } from "./api.d.ts";
import { attributeFor, readAttributes } from "./attributes.ts";

type Fits = (value: unknown) => boolean;

const isText = (value: unknown) => typeof value === "string";
const isFlag: Fits = (value) => typeof value === "boolean";
const isWhole: Fits = (value) => isText(value) || Number.isSafeInteger(value);
const isAddress: Fits = (value) => isText(value) || value instanceof URL;
const isTable = (value: unknown): value is Record<string, unknown> =>
  /^\[object (Object|Module)]$/.test(Object.prototype.toString.call(value));
const isLevel: Fits = (value) => isText(value) || (isTable(value) && isText(value.text));

/** What each option takes. Text that stands for a number or for rules is then read as the attribute is. */
const OPTIONS: Record<keyof ArcadeOptions, [expected: string, fits: Fits]> = {
  game: ["a name, or what defineGame or extendGame gives", (value) => isText(value) || isTable(value)],
  level: ["a level file or a number", (value) => isWhole(value) || isAddress(value)],
  levels: [
    "a list of level texts",
    (value) => Array.isArray(value) && value.length > 0 && value.every(isLevel),
  ],
  replay: [
    "a replay file or a replay",
    (value) => isAddress(value) || (isTable(value) && isText(value.game)),
  ],
  seed: ["a whole number", isWhole],
  rules: ["an object such as { lives: 5 }", (value) => isText(value) || isTable(value)],
  rulesVersion: ["a whole number", isWhole],
  players: ["1 or 2", isWhole],
  partner: ["keyboard, gamepad or bot", isText],
  autoplay: ["true or false", isFlag],
  muted: ["true or false", isFlag],
  art: ["an object with a picture for each kind", isTable],
  sounds: ["an object with a sound for each event", isTable],
  look: ['an object such as { backdrop: "forest" }', isTable],
  signal: ["an AbortSignal", (value) => value instanceof AbortSignal],
};

/** What a script's options ask for. Null is an option left out. Throws at a bad one, and names it. */
export function readOptions(options: ArcadeOptions = {}): ArcadeOptions {
  if (options !== null && !isTable(options))
    throw new Error(`Expected options such as { game: "peach" }, not ${JSON.stringify(options)}.`);
  refuseUnknown("mountArcade has no option", options ?? {}, Object.keys(OPTIONS));
  const given = Object.entries(options ?? {}).filter(([, value]) => value !== null && value !== undefined);
  for (const [name, value] of given) {
    const [expected, fits] = OPTIONS[name as keyof ArcadeOptions];
    if (!fits(value)) throw new Error(`${name}: expected ${expected}.`);
  }
  const texts = new Map(
    given.flatMap(([name, value]) => (isText(value) ? [[attributeFor(name), value] as const] : [])),
  );
  return {
    ...Object.fromEntries(given),
    ...readAttributes({ getAttribute: (name) => texts.get(name) ?? null }),
  };
}
