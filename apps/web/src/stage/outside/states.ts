// A game does not list its states, since any code may set them. So a misspelt one in `art` is named in two ways.
import { type GameDefinition, refuseUnknown } from "@tick-arcade/core";
import { at } from "./checks.ts";

/** What may be true of any kind. */
const USUAL_WORDS = ["idle", "move", "down", "won", "player2"];

/** Refuses a key that can never be true, which is certain only of a kind that has no `describe`. */
export function refuseFalseKeys({ prefabs, powers }: GameDefinition, keys: readonly string[]): void {
  for (const key of keys) {
    const [kind, ...words] = key.split(/[:+]/);
    const rows = prefabs.filter((row) => row.kind === kind);
    if (rows.length === 0 || rows.some(({ describe }) => describe)) continue;
    const known = [
      ...USUAL_WORDS,
      ...powers.map(({ name }) => name),
      ...rows.flatMap((row) => row.variant || []),
    ];
    const given = Object.fromEntries(words.map((word) => [word, true]));
    at(`art "${key}"`, () => refuseUnknown(`a ${kind} has no describe, and is never`, given, known));
  }
}

/** Whether two words differ by one letter, or by two that have changed places. */
function isSlip(a: string, b: string): boolean {
  const place = [...a.padEnd(b.length)].findIndex((letter, index) => letter !== b[index]);
  const [x, y] = [a.slice(place), b.slice(place)];
  return [x.slice(1), x[1] + x[0] + x.slice(2)].includes(y) || [x, x.slice(1)].includes(y.slice(1));
}

/** Hears the states that a kind is seen in, and warns of one that none of its keys' `words` has, but one nearly has. */
export function watchForSlips(kind: string, words: readonly string[]): (state: string) => void {
  const heard = new Set(words);
  return (state) => {
    if (heard.has(state)) return;
    heard.add(state);
    const slip = words.find((word) => isSlip(word, state));
    if (slip) console.warn(`art: a ${kind} is in the state "${state}", but its art is for "${slip}".`);
  };
}
