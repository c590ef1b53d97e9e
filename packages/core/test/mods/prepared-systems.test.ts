import { Button, createGame, peach } from "@tick-arcade/core";
import { extendGame, prepared, systemNames } from "@tick-arcade/core/engine";
import { expect, test } from "vitest";
import { hold, peachLevel } from "../support/play.ts";

const PREPARED = ["pullPlayers", "movePlayersVertically", "movePlayersSideways", "touchResidents"];

const wrapped = extendGame(peach, {
  name: "wrapped",
  systems: PREPARED.map((name) => {
    const system = peach.systems[systemNames(peach).indexOf(name)];
    return { name: `my-${name}`, replace: name, run: (world) => system(world) };
  }),
});

test("a mod can call the engine's systems from its own, in several worlds in turn", () => {
  const levels = [peachLevel("@    G F"), peachLevel("@  F")];
  const [plain, modded] = [peach, wrapped].map((definition) => {
    const runs = levels.map((level) => createGame(definition, { levels: [level] }));
    for (let tick = 0; tick < 20; tick++) {
      for (const run of runs) hold(run, Button.Right | (tick === 0 ? Button.Jump : 0), 1);
    }
    return runs.map((run) => [run.status, run.entities()]);
  });
  expect(modded).toEqual(plain);
  expect(plain[0][1][0].x).toBeGreaterThan(8);
});

test("a wrapper that takes over a system's properties is still the one that runs", () => {
  const system = peach.systems[systemNames(peach).indexOf("touchResidents")];
  const ticks = [];
  const run = Object.assign((world) => ticks.push(world.tick), system);
  const counted = extendGame(peach, {
    name: "counted",
    maxPlayers: 2,
    systems: [{ name: "count", replace: "touchResidents", run }],
  });
  hold(createGame(counted, { players: 2 }), 0, 2);
  expect(ticks).toEqual([1, 1, 2, 2]);
});

test("a mod's own system is prepared once for each world, and runs at every tick", () => {
  const calls = [];
  const run = prepared("count", (world) => {
    calls.push("prepare");
    return () => calls.push(world.tick);
  });
  const counted = extendGame(peach, { name: "counted", systems: [{ name: "count", after: "run", run }] });
  hold(createGame(counted), 0, 3);
  expect(calls).toEqual(["prepare", 1, 2, 3]);
});
