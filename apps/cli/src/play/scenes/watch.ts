import { createClock, isFinal, type Playback } from "@tick-arcade/core";
import { Playfield } from "../graphics/playfield.ts";
import { type Look, minutesAndSeconds } from "../looks/look.ts";
import { pressedKey } from "../terminal/events.ts";
import { promptOf } from "./prompts.ts";
import type { Host, Scene } from "./scene.ts";
import { drawStatusBar } from "./status-bar.ts";
import { drawHints, drawPanel } from "./widgets.ts";

const SEEK_SECONDS = 5;
const SLOWEST = 0.25;
const FASTEST = 16;

/** A replay, with pause, seeking and speed. */
export function watchScene(host: Host, playback: Playback, look: Look): Scene {
  const { game } = playback;
  const { ticksPerSecond } = game.definition;
  const clock = createClock(ticksPerSecond);
  const field = new Playfield(game, look);
  const time = (steps: number) => minutesAndSeconds(steps / ticksPerSecond);
  let paused = false;

  const seek = (position: number) => {
    playback.seek(Math.max(0, Math.min(position, playback.length)));
    field.effects.clear();
  };
  return {
    handle(event) {
      const key = pressedKey(event);
      if (key === "left") seek(playback.position - SEEK_SECONDS * ticksPerSecond);
      else if (key === "right") seek(playback.position + SEEK_SECONDS * ticksPerSecond);
      else if (event.type === "key" && event.action !== "press") return;
      else if (key === "up") clock.speed = Math.min(clock.speed * 2, FASTEST);
      else if (key === "down") clock.speed = Math.max(clock.speed / 2, SLOWEST);
      else if (key === "space" || key === "p") paused = !paused;
      else if (key === "r") seek(0);
      else if (key === "m") field.camera.overview = !field.camera.overview;
      else if (key === "q" || key === "escape") host.quit();
    },
    update(elapsedMs) {
      const before = playback.position;
      for (let due = clock.advance(elapsedMs); due > 0 && !paused && playback.step(); due--)
        field.effects.react(game);
      return playback.position > before;
    },
    draw(screen) {
      field.draw(screen);
      drawStatusBar(screen, game, look);
      drawHints(screen, screen.rows - 1, [
        ["Replay", `${time(playback.position)} / ${time(playback.length)}`],
        ["Space", paused ? "resume" : "pause"],
        ["←→", "seek"],
        ["↑↓", `speed ${clock.speed}x`],
        ["M", "map"],
        ["Q", "quit"],
      ]);
      if (playback.position < playback.length) return;
      const { title, lines } = promptOf(game);
      // biome-ignore format: one row of the screen
      drawPanel(screen, "End of the replay", isFinal(game.phase) ? [title, ...lines] : lines, [["R", "again"], ["Q", "quit"]]);
    },
  };
}
