import { createGame, pacmen, peach, stars } from "@tick-arcade/core";
import { describe, expect, it } from "vitest";
import { digestOf, goldens, verify } from "./goldens.mjs";

describe.each(goldens)("the golden replay $name", ({ replay, digest }) => {
  it("reaches every hash that it reached on the release", () => {
    expect(verify(replay)).toEqual({ ok: true, mismatch: undefined, result: replay.result });
  });

  it("shows the events, bodies and gauges that it showed on the release", () => {
    expect(digestOf(replay)).toBe(digest);
  });
});

/** Everything that a game's golden replays show between them, as phrases such as "event jump". */
function survey(name) {
  const seen = new Set();
  for (const { replay } of goldens.filter(({ replay }) => replay.game === name)) {
    let lives = Number.POSITIVE_INFINITY;
    digestOf(replay, (game) => {
      seen.add(`phase ${game.phase}`).add(`level ${game.level}`);
      for (const power of game.definition.powers)
        if (game.hasPower(power.name)) seen.add(`power ${power.name}`);
      for (const { type, kind, cause, points } of game.events) {
        seen.add(`event ${type}`).add(`${type} ${cause || kind}`);
        if (points !== 0) seen.add(`points for ${type}`);
        if (game.lives > lives) seen.add(`life from ${type}`);
      }
      game.forEachEntity(({ kind, variant }) => seen.add(`kind ${kind}`).add(`${variant} ${kind}`));
      lives = game.lives;
    });
  }
  return seen;
}

/** The release had one player. The tests in `two-players` cover these. */
const TWO_PLAYERS_ONLY = ["event down", "event up", "power grace", "power retry-asked"];

const each = (prefix, names) => names.map((name) => `${prefix} ${name}`);

/** For each game: its phases, the shared events that it never has, and the turns that play can take. */
const expected = {
  peach: {
    phases: ["playing", "life-lost", "level-complete", "won", "game-over"],
    never: [],
    turns: [
      ...each("powerup", ["mushroom", "flower", "star"]),
      ...each("kick", ["goomba", "koopa", "piranha"]),
      ...each("die", ["goomba", "koopa", "piranha", "piranha-fireball"]),
      ...each("shot-hits-wall", ["fireball", "shell", "piranha-fireball"]),
      ...each("goal", ["flag", "mario"]),
    ],
  },
  pacmen: {
    phases: ["playing", "life-lost", "time-up", "level-complete", "won", "game-over"],
    never: [],
    turns: [
      ...each("gift-stolen", ["super-gift", "life-gift", "kill-gift", "time-gift"]),
      "smart demon",
      "points for demon-killed",
      "life from life-gift",
    ],
  },
  stars: {
    phases: ["playing", "game-over"],
    never: ["level-start", "finished-level", "won"],
    turns: [
      ...["yellow", "blue", "green", "red"].map((colour) => `${colour} star`),
      ...each("level", [1, 2, 3, 4, 5, 6]),
      ...each("shielded", ["car", "bomb", "evil-star"]),
      ...each("die", ["car", "bomb"]),
      ...each("points for", ["car-hit", "evil-star", "moon"]),
      "life from moon",
    ],
  },
};

// The games of the release that these replays come from. Orchard Run has its own, in `orchard/samples`.
describe.each([peach, pacmen, stars])("the golden replays of $name", (definition) => {
  it("cover every kind, power, event and phase", () => {
    const { phases, never, turns } = expected[definition.name];
    const { prefabs, powers, events } = createGame(definition).definition;
    const wanted = [
      ...prefabs.map(({ kind }) => `kind ${kind}`),
      ...powers.map(({ name }) => `power ${name}`),
      ...events.filter((type) => !never.includes(type)).map((type) => `event ${type}`),
      ...each("phase", phases),
      ...turns,
    ];
    const seen = survey(definition.name);
    expect(wanted.filter((phrase) => !seen.has(phrase) && !TWO_PLAYERS_ONLY.includes(phrase))).toEqual([]);
  });

  it("hold the default rules: the first plays the same with none stated", () => {
    const { replay } = goldens.find(({ replay }) => replay.game === definition.name);
    expect(verify({ ...replay, rules: {} }).ok).toBe(true);
  });
});
