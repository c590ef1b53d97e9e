import { readdirSync, readFileSync } from "node:fs";
import { Button, createGame, games, identifyFile, orchard } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { hold } from "../support/play.ts";
import { hasShared, shared } from "../support/shared.ts";

test.skipIf(!hasShared)("other people's side-scrollers are known for Orchard Run's, and play", () => {
  const folder = shared("public-levels", "side-scrollers");
  const names = readdirSync(folder).filter((name) => name.endsWith(".txt"));
  expect(names.length).toBeGreaterThan(0);
  for (const name of names) {
    const data = readFileSync(`${folder}/${name}`);
    expect(identifyFile([...Object.values(games), orchard], data).game?.name, name).toBe("orchard");
    const game = createGame(orchard, { levels: [orchard.parseLevel(data)] });
    hold(game, Button.Right, 200);
    expect(game.tick, name).toBe(200);
  }
});
