import { createGame, games } from "@tick-arcade/core";
import { createStage } from "../../../src/stage/index.ts";
import { presentationOf } from "../../play/shipped.ts";

export { Button, games } from "@tick-arcade/core";
export { startPreview } from "../../../src/stage/preview.ts";
export { presentationOf };

/** The stage and the game on it. */
export const on = { stage: undefined, game: undefined };

/** Shows a game on a stage that fills the window. `level` is a level's text, in place of the campaign. */
export async function show(name, { level, ...options } = {}) {
  const definition = games[name];
  if (!on.stage) {
    const host = document.body.appendChild(document.createElement("div"));
    host.style.cssText = "position:fixed;inset:0";
    on.stage = await createStage();
    on.stage.attach(host);
  }
  on.game = createGame(definition, { ...options, levels: level && [definition.parseLevel(level)] });
  on.stage.show(on.game, presentationOf(definition));
}

/** Plays ticks with buttons held, and draws a frame for each of the last `drawn`. */
export function play(ticks, buttons = 0, drawn = ticks) {
  const { stage, game } = on;
  for (let left = ticks; left > 0; left--) {
    game.step({ buttons });
    if (left > drawn) continue;
    stage.react(game.events);
    stage.draw(game, { alpha: 0, dtMs: 1000 / game.definition.ticksPerSecond });
  }
}
