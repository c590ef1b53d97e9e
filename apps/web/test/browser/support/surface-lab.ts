import { Button, createGame } from "@tick-arcade/core";
import { frameIn, fullSizeOf } from "../../../src/film/framing.ts";
import { presentations } from "../../../src/games/index.ts";
import { GameDrawer } from "../../../src/stage/drawing/game-drawer.ts";
import { CanvasSurface } from "../../../src/stage/surfaces/canvas-surface.ts";
import { MemorySurface } from "../../../src/stage/surfaces/memory-surface.ts";

/** A channel may differ by this much where several translucent things overlap, since each blend rounds. */
const ROUNDING = 4;

/** Plays each game on a canvas and in memory. Gives the largest share of a frame's pixels that differed. */
export function compareSurfaces(frames: number) {
  return presentations.map((presentation) => {
    const { definition, look } = presentation;
    const game = createGame(definition);
    const size = fullSizeOf(game, look);
    const [canvas, memory] = [new CanvasSurface(), new MemorySurface(size)];
    const drawers = [canvas, memory].map((surface) => new GameDrawer(presentation, surface));
    let differing = 0;
    for (let frame = 0; frame < frames; frame++) {
      for (let tick = 0; tick < definition.ticksPerSecond / 5; tick++) {
        game.step({
          buttons: (frame < frames * 0.7 ? Button.Right : Button.Left) | (frame % 3 ? 0 : Button.Jump),
        });
        for (const drawer of drawers) drawer.react(game.events);
      }
      for (const surface of [canvas, memory]) surface.begin(size.width, size.height);
      for (const drawer of drawers) drawer.draw(game, frameIn(size, game, look), { alpha: 0, dtMs: 200 });
      const { data } = canvas.canvas.getContext("2d").getImageData(0, 0, size.width, size.height);
      const own = new Uint8Array(memory.picture.pixels.buffer);
      const differs = (at) => Math.abs(data[at] - own[at]) > ROUNDING;
      let count = 0;
      for (let at = 0; at < own.length; at += 4)
        if (differs(at) || differs(at + 1) || differs(at + 2)) count++;
      differing = Math.max(differing, count / (size.width * size.height));
    }
    return { game: definition.name, differing, colours: new Set(memory.picture.pixels).size };
  });
}
