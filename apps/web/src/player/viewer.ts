import { signal } from "@preact/signals";
import { createPlayback, createTransport, type Frame, type Replay, verifyReplay } from "@tick-arcade/core";
import { createDisplay, type DisplayOptions } from "./display.ts";

/** Plays a replay with pause, scrub, step and speed, for `ViewerView` to show. Throws if it does not play as recorded. */
export function createViewer({ replay, ...options }: Omit<DisplayOptions, "game"> & { replay: Replay }) {
  const { definition } = options.presentation;
  const { mismatch } = verifyReplay(definition, replay);
  if (mismatch) throw new Error(`The replay does not play as it was recorded, from step ${mismatch.step}.`);

  const playback = createPlayback(definition, replay);
  const { game } = playback;
  const display = createDisplay({ ...options, game });
  const transport = createTransport(playback, { onTick: display.react, predict: true });
  const dialogs = options.host.area.getElementsByTagName("dialog");
  const shown = {
    /** In whole seconds. */
    position: signal(0),
    isAtEnd: signal(false),
    isRunning: signal(transport.running),
    speed: signal(transport.speed),
    phase: signal(game.phase),
  };

  function frame(elapsedMs: number): Frame {
    const isInSight = dialogs.length === 0 && display.stage.canBeSeen;
    const drawn = transport.frame(isInSight ? elapsedMs : 0);
    shown.position.value = Math.floor(playback.position / definition.ticksPerSecond);
    shown.isAtEnd.value = playback.position === playback.length;
    shown.isRunning.value = transport.running;
    shown.speed.value = transport.speed;
    shown.phase.value = game.phase;
    return drawn;
  }

  return {
    display,
    transport,
    ...shown,
    /** In seconds. */
    length: playback.length / definition.ticksPerSecond,
    /** How many steps have been played. */
    cursor: () => playback.position,
    seek(second: number): void {
      transport.seek(second * definition.ticksPerSecond);
      display.stage.clearEffects();
    },
    show: display.show,
    /** Moves the replay on at each frame until the signal aborts. */
    run: (whileRunning: AbortSignal) =>
      display.run({ frame, isMoving: () => transport.running }, whileRunning),
  };
}

/** A replay that is being watched. */
export type Viewer = ReturnType<typeof createViewer>;
