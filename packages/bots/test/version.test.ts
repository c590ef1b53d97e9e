import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { BOTS_VERSION, bots } from "@tick-arcade/bots";
import { games } from "@tick-arcade/core";
import { expect, test } from "vitest";

/** Copies under fixed rules, so that only a change to a bot changes what it presses. */
const FIXED = JSON.parse(readFileSync(new URL("samples/fixed-levels.json", import.meta.url), "utf8"));
const SECONDS = 15;

/** What the bots of each version press. Measurements name a version, so a released row never changes. */
const PLAY = {
  1: { peach: "9807b6970bc473cd", pacmen: "ef4ac2bcd988f5ac", stars: "2c76d81746a0d053" },
};

function digestOfPlay(definition) {
  const { rulesVersion, levels } = FIXED[definition.name];
  const digest = createHash("sha256");
  for (const [name, makeBot] of Object.entries(bots)) {
    for (const [seed, text] of levels.entries()) {
      const players = name === "partner" ? 2 : 1;
      const game = definition.create({ seed, players, rulesVersion, levels: [definition.parseLevel(text)] });
      const team = Array.from({ length: players }, (_, player) => makeBot(game, player));
      while (game.phase === "playing" && game.tick < SECONDS * definition.ticksPerSecond) {
        const inputs = team.map((bot) => bot.act(game));
        for (const { buttons = 0, click } of inputs) digest.update(`${buttons} ${click?.x} ${click?.y},`);
        game.step(players === 1 ? inputs[0] : inputs);
      }
    }
  }
  return digest.digest("hex").slice(0, 16);
}

test.each(Object.keys(FIXED))("the bots play %s as their version always has", (name) => {
  const advice = "a bot plays otherwise: raise BOTS_VERSION, and add its row to PLAY";
  expect(digestOfPlay(games[name]), advice).toBe(PLAY[BOTS_VERSION]?.[name]);
});
