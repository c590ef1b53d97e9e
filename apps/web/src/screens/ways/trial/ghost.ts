import { createPlayback, type GameDefinition, type Replay } from "@tick-arcade/core";
import type { Ghost } from "../../../stage/drawing/game-drawer.ts";

/** Plays a run of one life beside another, forward or back. At its end it stays at the goal. */
export function ghostOf(definition: GameDefinition, replay: Replay): Ghost {
  const [now, ahead] = [createPlayback(definition, replay), createPlayback(definition, replay)];
  let next = ahead.game.entities();
  return (tick) => {
    if (ahead.position !== Math.min(tick + 1, ahead.length) || now.position !== Math.min(tick, now.length)) {
      now.seek(tick);
      ahead.seek(tick + 1);
      next = ahead.game.entities();
    }
    return { game: now.game, next };
  };
}
