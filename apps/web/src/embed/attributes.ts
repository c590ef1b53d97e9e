import type { ArcadeOptions } from "./api.d.ts";

const WHOLE = /^-?\d{1,15}$/;

function whole(text: string): number {
  if (!WHOLE.test(text)) throw new Error("a whole number of up to 15 digits");
  return Number(text);
}

function filled(text: string, expected: string): string {
  if (text === "") throw new Error(expected);
  return text;
}

function rules(text: string): ArcadeOptions["rules"] {
  const pairs = text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((pair) => pair.split("="));
  if (pairs.some((pair) => pair.length !== 2 || pair.includes(""))) throw new Error("pairs such as lives=5");
  return Object.fromEntries(pairs.map(([name, value]) => [name, Number.isNaN(+value) ? value : +value]));
}

/** How each attribute of the element reads. A reader throws what it expected. */
export const ATTRIBUTES: Record<string, (text: string) => ArcadeOptions> = {
  game: (text) => ({ game: filled(text, "the name of a game").toLowerCase() }),
  level: (text) => ({ level: WHOLE.test(text) ? Number(text) : filled(text, "a level file or a number") }),
  replay: (text) => ({ replay: filled(text, "a replay file") }),
  seed: (text) => ({ seed: whole(text) }),
  rules: (text) => ({ rules: rules(text) }),
  "rules-version": (text) => ({ rulesVersion: whole(text) }),
  players: (text) => ({ players: whole(text) }),
  partner: (text) => ({
    partner: filled(text, "keyboard, gamepad or bot").toLowerCase() as ArcadeOptions["partner"],
  }),
  autoplay: () => ({ autoplay: true }),
  muted: () => ({ muted: true }),
};

/** The attribute that stands for an option, as `rules-version` does for `rulesVersion`. */
export const attributeFor = (option: string) =>
  option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** What an element's attributes ask for. Throws at a bad one, and names it. */
export function readAttributes(element: Pick<Element, "getAttribute">): ArcadeOptions {
  const parts = Object.entries(ATTRIBUTES).map(([name, read]) => {
    const text = element.getAttribute(name);
    try {
      return text === null ? {} : read(text.trim());
    } catch (expected) {
      throw new Error(`${name}="${text}": expected ${(expected as Error).message}.`);
    }
  });
  return Object.assign({}, ...parts);
}
