import {
  type Action,
  Button,
  createInputLatch,
  type Game,
  type Point,
  type Session,
} from "@tick-arcade/core";
import type { ActionSink } from "../input/actions.ts";
import { createCrosshair } from "./crosshair.ts";

const BUTTONS: Partial<Record<Action, number>> = {
  left: Button.Left,
  right: Button.Right,
  up: Button.Up,
  down: Button.Down,
  jump: Button.Jump,
  fire: Button.Fire,
  dash: Button.Dash,
  retry: Button.Retry,
};

/** What still counts if it was pressed under a prompt. The other buttons may be the ones that answer it. */
const HEARD_UNDER_PROMPTS = new Set<Action>(["left", "right", "up", "down", "rewind"]);

/** The part of a session that devices work. */
type Worked = Pick<Session, "mode" | "isMoving" | "togglePause" | "rewind" | "proceed" | "takeOver">;

/**
 * Gathers every device's actions into a latch for each player, from which each tick takes its input. `isCovered` tells
 * whether a dialog from elsewhere is open, which the pause and rewind keys must not start play behind.
 */
export function createPlayerInput(game: Game, session: () => Worked, isCovered: () => boolean) {
  const latches = Array.from({ length: game.options.players }, () => createInputLatch(game.definition));
  const [latch] = latches;
  const crosshair = createCrosshair(game.view);
  const held = new Map<string, { action: Action; player: number }>();

  function holds(wanted: Action): number {
    for (const { action } of held.values()) if (action === wanted) return 1;
    return 0;
  }

  function click({ x, y }: Point): void {
    session().takeOver();
    latch.click(x, y);
  }

  const sink: ActionSink = {
    isPlaying: () => session().isMoving,
    press(action, source, player = 0) {
      if (isCovered()) return;
      if (action === "pause") return session().togglePause();
      if (!session().isMoving && !HEARD_UNDER_PROMPTS.has(action)) return;
      held.set(source, { action, player });
      if (action === "rewind") return session().rewind();
      session().takeOver();
      latches[player].press(BUTTONS[action] ?? 0, source);
      if (action !== "click") return;
      crosshair.shown = true;
      click(crosshair.point);
    },
    release(source) {
      const { action, player = 0 } = held.get(source) ?? {};
      if (!action) return;
      held.delete(source);
      latches[player].release(BUTTONS[action] ?? 0, source);
      if (action === "rewind" && !holds(action) && session().mode === "rewinding") session().proceed();
    },
  };

  return {
    sink,
    latches,
    crosshair,
    click,

    /** Moves the crosshair by the aim keys and a stick. */
    aim(stick: Point, elapsedMs: number): void {
      const dx = holds("aim-right") - holds("aim-left") || stick.x;
      const dy = holds("aim-up") - holds("aim-down") || stick.y;
      crosshair.steer(dx, dy, elapsedMs);
    },

    /** Drops the taps made while the game stood still, and keeps what is still held. */
    refresh(): void {
      for (const each of latches) each.releaseAll();
      for (const [source, { action, player }] of held) latches[player].press(BUTTONS[action] ?? 0, source);
    },

    /** Lets go of everything, for when the page will not hear of the releases. */
    letGo(): void {
      held.clear();
      for (const each of latches) each.releaseAll();
    },
  };
}

/** What the devices of a player report to. */
export type PlayerInput = ReturnType<typeof createPlayerInput>;
