import { bots, expert, partner, prove } from "@tick-arcade/bots";
import { Button, createGame, createPlayback, orchard, verifyReplay } from "@tick-arcade/core";
import * as engine from "@tick-arcade/core/engine";
import { describe, expect, test } from "vitest";
import firefly from "../../../docs/examples/firefly.js";
import quarry from "../../../docs/examples/quarry.js";
import { play, playOn } from "./support/play.mjs";
import { drawn, publicSideScrollers, rollingLevel, withBlockOnRoute } from "./support/side-scrollers.mjs";

const levelOf = (...rows) => orchard.parseLevel(drawn(...rows));
const quick = { effort: 0.01 };
const ticksOf = (proof) => proof.replay.result.ticks;

function eventsOf(definition, { replay }) {
  const playback = createPlayback(definition, replay);
  const types = [];
  while (playback.step()) types.push(...playback.game.events.map(({ type }) => type));
  return types;
}

const kit = engine.platformer();
const clear = (world) => engine.conclude(world, "cleared");
const ogre = {
  name: "ogre",
  char: "8",
  tags: ["enemy", "goal"],
  align: "bottom",
  parts: [
    kit.sleeper(28, 28),
    engine.actor({ onWall: engine.turnBack }),
    kit.falls,
    engine.Walker.with({ speed: kit.pixel }),
    engine.Health.with({ hits: 5, recoveryTicks: 90, onDefeat: clear }),
    engine.onTouch(engine.stompOrHurt),
  ],
};
const Rolling = engine.defineComponent("rolling");
const rollers = engine.defineQuery(Rolling);
const tide = {
  name: "tide",
  char: "7",
  tags: ["hazard"],
  parts: [kit.body(16, 200), Rolling.with(), engine.onTouch(engine.hurt)],
};
const roll = (world) => {
  for (const entity of world.query(rollers)) world.position.x[entity] += 2 * kit.pixel;
};
const Keys = engine.defineCounter("keys");
const key = {
  name: "key",
  char: "6",
  tags: ["pickup"],
  parts: [kit.sleeper(8, 8), engine.onTouch((world) => world.add(Keys, 1), engine.despawn)],
};
const door = {
  name: "door",
  char: "5",
  tags: ["goal"],
  parts: [kit.sleeper(16, 16), engine.onTouch((world) => world.read(Keys) > 0 && clear(world))],
};
const mod = engine.extendGame(orchard, {
  name: "trials",
  kinds: [ogre, tide, key, door],
  counters: [Keys],
  systems: [{ name: "roll", before: "touch", run: roll }],
});

describe("the prover and the expert win", () => {
  const tower = Array.from({ length: 61 }, (_, row) =>
    row % 3 ? "" : ["..===", ".......===", "............===", ".......==="][(row / 3) % 4],
  );
  test.each([
    [
      "a wait for a lift, and a ride",
      ["@.................................F", "###.:::::::::::::::::::::::::::L.##"],
      "goal",
    ],
    [
      "a lift up a cliff",
      [".........F", ...Array(12).fill("....:...##"), "@...L...##", "##......##"],
      "goal",
    ],
    ["a spring", [".......F", ...Array(5).fill("......##"), "@..S..##", "########"], "spring"],
    ["crumbling ground", ["@........................F", "##...%....%....%....%...##"], "crack"],
    [
      "a way back, and down through a ledge",
      ["......@#", "##==####", "", "", ".........F", "##########"],
      "goal",
    ],
    ["a climb", ["...F", ...tower, "", "@", "################"], "goal"],
    ["a chase", [`7....@${".".repeat(60)}F`, `${"#########...".repeat(5)}########`], "goal"],
    [
      "stepping stones that are enemies",
      ["@.................................F", "###......B......B......B......B..###"],
      "stomp",
    ],
    [
      "a gap that needs a power, which lies behind",
      ["W..........@................F", "##############.............##"],
      "power",
    ],
    ["a boss", ["@.........#.........8.....#", "###########################"], "defeat"],
    ["a goal that wants a key", [`6${".".repeat(50)}@....5`, "#".repeat(57)], "won"],
  ])("%s", (_name, rows, event) => {
    const level = mod.parseLevel(drawn(...rows));
    const proof = prove(mod, level, { effort: 0.1 });
    expect(proof.verdict).toBe("beatable");
    expect(eventsOf(mod, proof)).toContain(event);
    const game = createGame(mod, { levels: [level] });
    const events = playOn(game, expert(game), 5000);
    expect([game.phase, events.die]).toEqual(["won", undefined]);
  });

  test.each([[quarry], [firefly]])(
    "the campaign of game %#, with no life lost",
    (definition) => {
      const game = createGame(definition, { seed: 3 });
      expect(playOn(game, expert(game)).die).toBeUndefined();
      expect(game.phase).toBe("won");
    },
    60_000,
  );

  test("Orchard Run's campaign, and each level from its checkpoints", {
    tags: ["full"],
    timeout: 300_000,
  }, () => {
    const game = createGame(orchard, { seed: 3 });
    expect([playOn(game, expert(game)).die, game.phase]).toEqual([undefined, "won"]);
    for (const level of orchard.campaign())
      expect(prove(orchard, level, { checkpoints: true }).verdict).toBe("beatable");
  });

  test.each(["T", "K", "U"])(
    "the boss %s, which must be waited for",
    { tags: ["full"], timeout: 60_000 },
    (boss) => {
      const level = levelOf(`#@...............${boss}....#`, "#".repeat(23));
      expect(prove(orchard, level).verdict).toBe("beatable");
      const game = createGame(orchard, { levels: [level], rules: { lives: 1 } });
      expect(play(game, expert(game)).phase).toBe("won");
    },
  );

  test("by the jump that the rules give", () => {
    const wall = levelOf(".....F", ...Array(7).fill(".....#"), "@....#", "######");
    expect(prove(orchard, wall, quick).verdict).toBe("unknown");
    expect(prove(orchard, wall, { ...quick, rules: { jumpHeight: 9 } }).verdict).toBe("beatable");
  });

  test("seeded levels, nearly at a run", () => {
    for (let seed = 1; seed <= 8; seed++) {
      const proof = prove(orchard, orchard.parseLevel(rollingLevel(seed, 100)));
      expect(verifyReplay(orchard, proof.replay).ok).toBe(true);
      expect(ticksOf(proof)).toBeLessThan((1.3 * 60 * 97) / 9.5);
    }
  });

  test.skipIf(publicSideScrollers().length === 0)("the public levels", { tags: ["full"] }, () => {
    for (const text of publicSideScrollers())
      expect(prove(orchard, orchard.parseLevel(text)).verdict).toBe("beatable");
  });
});

describe("a goal inside walls", () => {
  const vault = [".....#####", ".....#...#", "@....#.F.#", "##########"];

  test("is impossible, with its place and the cells that she may reach", () => {
    const proof = prove(orchard, levelOf(...vault));
    expect(proof).toMatchObject({
      verdict: "impossible",
      reason: "the goal at line 7, column 8 is walled off",
    });
    expect(proof.reachable).toContainEqual({ row: 6, column: 4 });
    expect(proof.reachable).not.toContainEqual({ row: 6, column: 6 });
  });

  test("is not, in a mod with code of its own", () => {
    expect(prove(mod, mod.parseLevel(drawn(...vault)), quick).verdict).toBe("unknown");
  });

  test.each([
    ["its roof crumbles", [".....##%##", ".....#...#", "@....#.F.#", "##########"]],
    ["the sky is open", [...Array(6).fill(".....#"), "@....#.F", "########"]],
  ])("is not, if %s", (_name, rows) => {
    expect(prove(orchard, levelOf(...rows), quick).verdict).not.toBe("impossible");
  });

  test.each([
    ["goal", clear, ".4.."],
    ["checkpoint", engine.reachCheckpoint, ".4.F"],
  ])("is not, if a tall %s in there can be touched through the roof", (tag, effect, inside) => {
    const pole = {
      name: "pole",
      char: "4",
      tags: [tag],
      parts: [kit.sleeper(16, 48), engine.onTouch(effect)],
    };
    const poles = engine.extendGame(orchard, { name: "poles", kinds: [pole], fixedWalls: true });
    const verdictWith = (row) =>
      prove(poles, poles.parseLevel(drawn("...######", `@..#${row}#`, "#########")), quick).verdict;
    expect(verdictWith(inside)).not.toBe("impossible");
    expect(verdictWith("...F")).toBe("impossible");
  });
});

test("a checkpoint that leads nowhere is named", () => {
  const level = levelOf("@..........F", ...Array(7).fill("####...#####"), "####.C.#####", "############");
  expect(prove(orchard, level, quick).verdict).toBe("beatable");
  expect(prove(orchard, level, { ...quick, checkpoints: true })).toEqual({
    verdict: "unknown",
    reason: expect.stringContaining("from the checkpoint at line 9, column 6"),
  });
});

describe("a win by way of a cell", () => {
  const level = levelOf(
    "o",
    "==",
    "",
    "...==.......###",
    "............#o#",
    "......@..F..###",
    "###############",
  );

  test("takes the pickup there", () => {
    expect(eventsOf(orchard, prove(orchard, level))).not.toContain("fruit");
    expect(eventsOf(orchard, prove(orchard, level, { via: [{ row: 1, column: 0 }] }))).toContain("fruit");
  });

  test("goes by a place that holds nothing", () => {
    const { route } = prove(orchard, level, { via: [{ row: 6, column: 1 }] });
    expect(Math.min(...route.map(({ x }) => x))).toBeLessThan(40);
  });

  test("is impossible if walls cut the cell off, and refused if there is no such cell", () => {
    expect(prove(orchard, level, { via: [{ row: 5, column: 13 }] }).reason).toBe(
      "the place at line 6, column 14 is walled off",
    );
    expect(() => prove(orchard, level, { via: [{ row: 8, column: 0 }] })).toThrow("rows from 0 to 7");
  });
});

describe("an earlier win", () => {
  const text = rollingLevel(2, 200);
  const earlier = prove(orchard, orchard.parseLevel(text));

  test("is kept up to an edit, with under half of the searching", () => {
    const edited = orchard.parseLevel(withBlockOnRoute(text, earlier, 0.5));
    const asks = { fresh: 0, mended: 0 };
    const counting = (name) => () => asks[name]++ < 0;
    prove(orchard, edited, { shouldStop: counting("fresh") });
    const { route } = prove(orchard, edited, { earlier, shouldStop: counting("mended") });
    expect(asks.mended).toBeLessThan(asks.fresh / 2);
    const kept = Math.floor(0.4 * earlier.route.length);
    expect(route.slice(0, kept)).toEqual(earlier.route.slice(0, kept));
    expect(route).not.toEqual(earlier.route);
  });

  test("does no harm if it is of another level, and is refused if it is of another game", () => {
    expect(prove(orchard, levelOf("F....@", "######"), { earlier }).verdict).toBe("beatable");
    expect(() => prove(quarry, quarry.campaign()[0], { earlier })).toThrow('a level of "quarry"');
  });
});

test("the human bot mostly wins an easy level, and plays a seed the same way twice", () => {
  const level = orchard.parseLevel(rollingLevel(1, 60));
  const tries = [1, 2, 3, 4, 5, 1].map((seed) => {
    const game = createGame(orchard, { seed, levels: [level], rules: { lives: 1 } });
    return play(game, bots.human(game));
  });
  expect(tries.filter(({ phase }) => phase === "won").length).toBeGreaterThan(3);
  expect(tries[5].hash()).toBe(tries[0].hash());
});

describe("the partner", () => {
  const playBeside = (game, lead, ticks) => {
    const bot = partner(game);
    while (game.phase === "playing" && game.tick < ticks) game.step([lead.act(game), bot.act(game)]);
    return game.entities();
  };

  test("follows over a pit, and leaves the goal alone", () => {
    const game = createGame(orchard, {
      players: 2,
      levels: [levelOf("@.................F", "######...##########")],
    });
    const leader = expert(game, 0);
    const stopsShort = { act: () => (game.entities()[0].x < 12 * 16 ? leader.act(game) : { buttons: 0 }) };
    const [first, second] = playBeside(game, stopsShort, 600);
    expect([game.phase, second.state]).toEqual(["playing", "idle"]);
    expect(Math.abs(first.x - second.x)).toBeLessThan(4 * 16);
  });

  test("gets the other player up", () => {
    const game = createGame(orchard, {
      players: 2,
      levels: [levelOf("@.......^......F", "################")],
    });
    const [bot, seen] = [partner(game), []];
    while (!seen.includes("up") && game.tick < 240) {
      game.step([{ buttons: Button.Right }, bot.act(game)]);
      seen.push(...game.events.map(({ type }) => type));
    }
    expect(seen.filter((type) => ["down", "up", "die"].includes(type))).toEqual(["down", "up"]);
  });
});
