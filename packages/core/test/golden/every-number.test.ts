import { pacmen, peach, stars } from "@tick-arcade/core";
import { describe, expect, it } from "vitest";
import { digestOf, goldens, verify } from "./goldens.mjs";

/** The release had one player. The tests in `two-players` pin these. */
const TWO_PLAYERS_ONLY = ["downSeconds", "rescueDelaySeconds", "rescueGraceSeconds", "retrySeconds"];

/** The default and a twentieth, or one more if it must be whole. */
const nudged = ({ default: value, scale }) => (scale === undefined ? value + 1 : value * 1.05);

// The games of the release that these replays come from. Orchard Run has its own, in `orchard/samples`.
describe.each([peach, pacmen, stars])("a small change to a number of $name", ({ name, rules }) => {
  const own = goldens.filter(({ replay }) => replay.game === name);
  const numbers = Object.keys(rules).filter((rule) => rules[rule].range && !TWO_PLAYERS_ONLY.includes(rule));

  it.each(numbers)("fails a golden replay: %s", (rule) => {
    const changed = own
      .map(({ replay, digest }) => ({
        replay: { ...replay, rules: { ...replay.rules, [rule]: nudged(rules[rule]) } },
        digest,
      }))
      .filter((_, at) => (own[at].replay.rules[rule] ?? rules[rule].default) === rules[rule].default);
    expect(
      changed.some(({ replay }) => !verify(replay).ok) ||
        changed.some(({ replay, digest }) => digestOf(replay) !== digest),
    ).toBe(true);
  });
});
