import * as core from "@tick-arcade/core";
import * as engine from "@tick-arcade/core/engine";
import { expect, test } from "vitest";
import { all, hold, peachText, until } from "../support/play.ts";

const { Button, createGame, createRecorder, decodeReplay, encodeReplay, pacmen, peach, stars } = core;
const { extendGame, systemNames } = engine;

const spike = { name: "spike", char: "S", tags: ["enemy"], parts: [] };
const spiky = extendGame(peach, { name: "spikes", kinds: [spike] });
const start = (game, ...rows) => createGame(game, { levels: [game.parseLevel(peachText(...rows))] });
const nothing = () => {};

test("one row gives a kind its level character, legend entry and place in play", () => {
  expect(spiky.format.legend.at(-1)).toEqual({ char: "S", label: "spike", kind: "spike" });
  const game = start(spiky, "@  s  F");
  expect(all(game, "spike")).toMatchObject([{ x: 32, y: 8, width: 8, height: 8 }]);
  expect(until(game, "die", Button.Right).cause).toBe("spike");
});

test("the game that was extended is as it was", () => {
  expect(peach.mods).toEqual([]);
  expect(() => peach.parseLevel(peachText("@ S F"))).toThrow(/unknown character "S"/);
  expect(createGame(spiky).hash()).toBe(createGame(peach).hash());
});

test("a mod's enemy can be killed, and a mod's goal makes a level valid", () => {
  const win = engine.onTouch((world) => engine.conclude(world, "cleared"));
  const door = { name: "door", char: "D", tags: ["goal"], parts: [win] };
  const both = extendGame(spiky, {
    name: "doors",
    kinds: [door],
    systems: [{ name: "shine", before: "powers", run: engine.grant(peach.powers[0], 9) }],
  });
  const game = start(both, "@ S D");
  expect(until(game, "enemy-killed", Button.Right)).toMatchObject({ kind: "spike", points: 100 });
  until(game, "won", Button.Right);
  expect(both.mods).toEqual(["spikes", "doors"]);
});

test("a mod's turret has room for its shots, and a mod's system for its own spawns", () => {
  const { Turret } = peach.components;
  const shot = peach.prefabs.find(({ kind }) => kind === "piranha-fireball");
  const cannon = { name: "cannon", char: "C", parts: [Turret.with({ shot })] };
  const crumb = engine.defineKind({ name: "crumb", parts: [] });
  const drop = (world) => world.tick <= 100 && engine.spawn(world, crumb, 8, 200);
  const mod = extendGame(peach, {
    name: "busy",
    kinds: [cannon, crumb],
    systems: [{ name: "drop", after: "turret", run: drop }],
    spare: 100,
  });
  const level = mod.parseLevel(peachText("@I C C C                   F"));
  const game = createGame(mod, { levels: [level], rules: { piranhaDelayTicks: 1, driftSpeed: 1 } });
  hold(game, 0, 200);
  expect(all(game, "crumb")).toHaveLength(100);
  expect(all(game, "piranha-fireball").length).toBeGreaterThan(20);
});

test("a game made with gridLevels takes kinds too", () => {
  const tiles = engine.defineTiles(16, { air: 0 });
  const parts = [engine.Position.with(), engine.box(16, 16), engine.Player.with({})];
  const hero = engine.defineKind({ name: "hero", char: "@", tags: ["player"], parts });
  const plain = engine.defineGame({
    name: "plain",
    ticksPerSecond: 10,
    buttons: 0,
    prefabs: [hero],
    systems: [engine.movement(engine.players), engine.movement(engine.players)],
    shipped: { "level01.txt": "@" },
    ...engine.gridLevels(tiles, {}),
  });
  const mod = extendGame(plain, { name: "spikes", kinds: [spike], levels: ["S@S"] });
  expect(
    createGame(mod)
      .entities()
      .map(({ kind }) => kind),
  ).toEqual(["hero", "spike", "spike"]);
  expect(systemNames(plain)).toEqual(["move", "move2"]);
});

test("systems go before, after or in place of one that is named, a mod's own included", () => {
  const mod = extendGame(pacmen, {
    name: "order",
    systems: [
      { name: "first", before: "powers", run: () => {} },
      { name: "second", after: "first", run: () => {} },
      { name: "noAttack", replace: "attack", run: () => {} },
    ],
  });
  expect(systemNames(mod).slice(0, 5)).toEqual(["first", "second", "powers", "noAttack", "dash"]);
});

test("the shipped systems keep their names", () => {
  const names = (game) => systemNames(game).join(" ");
  expect(names(peach)).toBe(
    "powers starKick pullPlayers rise movePlayersVertically jump run movePlayersSideways shoot " +
      "touchResidents patrol moveWalkers turret touchDrifters pullDrifters moveDrifters lives levelFlow",
  );
  expect(names(pacmen)).toBe(
    "powers attack dash steer revive roam move collect touchItems touchDemons countdown retry lives levelFlow",
  );
  expect(names(stars)).toBe(
    "powers defuse jump run pullPlayers zigzag swerve visit move touch lifetime leaveField raiseLevel " +
      "dropStars schedule offerCandy lives levelFlow",
  );
});

test("a program that splices systems by their functions' names still finds them", () => {
  expect(peach.systems.map(({ name }) => name).join(" ")).toBe(
    "powers starKick fall rise move jump run move shoot collide patrol move turret collide fall move lives levelFlow",
  );
});

test("a replay names its mods, and says which are missing", () => {
  const recorder = createRecorder(start(spiky, "@  S  F"));
  for (let tick = 0; tick < 9; tick++) recorder.step({ buttons: Button.Right });
  const text = encodeReplay(recorder.toReplay());
  expect(JSON.parse(text)).toMatchObject({ version: 2, game: "peach", mods: ["spikes"] });
  expect(core.verifyReplay(spiky, decodeReplay(text)).ok).toBe(true);
  expect(() => core.verifyReplay(peach, decodeReplay(text))).toThrow(
    expect.objectContaining({
      fault: "missing-mod",
      message: expect.stringMatching(/needs the mod "spikes"/),
    }),
  );
  expect(() => decodeReplay(text.replace('["spikes"]', "[]"))).toThrow(/checksum/);
});

test.each([
  [{ name: undefined }, /a mod with a name/],
  [{ kind: [] }, /a mod has no "kind"; the nearest is kinds/],
  [{ kinds: [{ ...spike, char: "g" }] }, /the char "g" of "spike" is taken by goomba/],
  [{ kinds: [{ ...spike, char: "SS" }] }, /one visible ASCII character, not "SS"/],
  [{ kinds: [{ ...spike, name: "koopa" }] }, /two kinds are named "koopa"/],
  [{ kinds: [{ name: "bare" }] }, /the kind "bare" needs a name and a list of parts/],
  [{ kinds: spike }, /a mod's kinds must be a list/],
  [{ levels: peachText("@ M") }, /a mod's levels must be a list/],
  [{ kinds: [{ ...spike, tag: ["enemy"] }] }, /the kind "spike" cannot have "tag"; the nearest is tags/],
  [{ kinds: [{ ...engine.defineKind(spike), chr: "S" }] }, /cannot have "chr"; the nearest is char/],
  [{ kinds: [{ ...spike, tags: ["enemey"] }] }, /cannot have the tag "enemey"; the nearest is enemy/],
  [{ kinds: [{ ...spike, tags: "enemy" }] }, /the tags of the kind "spike" must be a list/],
  [
    { kinds: [{ ...spike, parts: [engine.box(8, 8), engine.Gravity] }] },
    /entry 2 in the parts of .* no part/,
  ],
  [{ kinds: [{ ...spike, parts: [engine.hurt] }] }, /entry 1 in the parts of the kind "spike" is no part/],
  [{ kinds: [{ ...spike, parts: [undefined] }] }, /entry 1 in the parts of the kind "spike" is no part/],
  [{ rules: { lives: 5 } }, /rule "lives" must come from defineRule; to set a rule, give it to createGame/],
  [{ rules: { lives: { description: "", default: 1 } } }, /two rules are named "lives"/],
  [{ systems: [{ name: "a", after: "patrl", run: nothing }] }, /no system "patrl"; the nearest is patrol/],
  [{ systems: [{ name: "a", run: nothing }] }, /one of before, after or replace; peach's systems are powers/],
  [{ systems: [{ name: "jump", after: "run", run: nothing }] }, /two systems are named "jump"/],
])("a faulty mod is refused with its cause %#", (fields, message) => {
  expect(() => extendGame(peach, { name: "faulty", ...fields })).toThrow(message);
});

test("a level character is refused where levels are not grids", () => {
  expect(() => extendGame(stars, { name: "spikes", kinds: [spike] })).toThrow(/stars are not grids/);
});

test.each([
  ["a changed copy", { ...peach.rules.runSpeed, default: 2 }],
  ["a new rule", engine.defineRule("Slower", 2, { range: [1, 8] })],
])("%s in a shipped rule's place is played by, and stated in replays", (_, runSpeed) => {
  const slow = engine.defineGame({ ...peach, rules: { ...peach.rules, runSpeed } });
  const afterTwoTicks = (rules) => {
    const recorder = createRecorder(
      createGame(slow, { rules, levels: [peach.parseLevel(peachText("@     F"))] }),
    );
    for (let tick = 0; tick < 2; tick++) recorder.step({ buttons: Button.Right });
    expect(core.verifyReplay(peach, recorder.toReplay()).ok).toBe(true);
    return recorder.game.entities()[0].x;
  };
  expect([afterTwoTicks({}), afterTwoTicks({ runSpeed: 3 })]).toEqual([12, 14]);
});

test("defineGame takes a spread of a shipped game, and its replays state the change", () => {
  const generous = engine.defineGame({ ...peach, lives: 5 });
  const recorder = createRecorder(createGame(generous));
  recorder.step();
  expect([recorder.game.lives, generous.rules.lives.default, generous.campaign().length]).toEqual([5, 5, 11]);
  expect(core.verifyReplay(peach, recorder.toReplay()).ok).toBe(true);
  expect(createGame({ ...peach, lives: 1000 }).lives).toBe(1000);
});
