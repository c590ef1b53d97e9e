import { signal } from "@preact/signals";
import { type Frame, type Game, type GameEvent, manualOf, type Readout } from "@tick-arcade/core";
import { createRef } from "preact";
import type { Presentation } from "../stage/presentation.ts";
import { follow } from "../ui/follow.ts";
import { keepAwake, onFrame } from "../ui/frames.ts";
import { createSwitch } from "../ui/switch.ts";
import { keepScreenLit } from "../ui/wake-lock.ts";
import type { Host } from "./host.ts";
import type { Online } from "./online.ts";
import { followReadouts } from "./readouts.ts";

/** A level is named for this long after it begins. */
const CAPTION_SECONDS = 2.5;

/** What to show, and where. */
export interface DisplayOptions {
  host: Host;
  presentation: Presentation;
  game: Game;
  online?: Online | undefined;
  /** The player's, for a game that asks for one. */
  name?: string | undefined;
  /** Gives the readouts to show in place of the manual's. */
  readouts?: ((usual: readonly Readout[]) => readonly Readout[]) | undefined;
}

/** What moves a game on show. */
export interface Driver {
  frame(elapsedMs: number): Frame;
  isMoving(): boolean;
}

/** Draws and sounds a game, whoever moves it, and keeps in signals what `GameView` shows around it. */
export function createDisplay(options: DisplayOptions) {
  const { host, game, online } = options;
  const drawn = online?.predicted ?? game;
  const { stage, audio } = host;
  const manual = manualOf(game);
  const presentation = { ...options.presentation, manual };
  const readouts = followReadouts(game, options.readouts?.(manual.readouts) ?? manual.readouts);
  const field = createRef<HTMLDivElement>();
  const isAtRest = signal(false);
  const cameraView = signal(stage.cameraView);
  const captionedLevel = signal<number | undefined>(game.level);
  let entered = { level: game.level, tick: game.tick };

  const musicOfLevel = () => stage.music ?? presentation.tune;
  let music = presentation.tune;

  function playMusic(): void {
    music = musicOfLevel();
    audio.playMusic(music);
  }

  function updateCaption(): void {
    const { level, tick } = game;
    if (level !== entered.level) entered = { level, tick };
    const isNew = Math.abs(tick - entered.tick) <= CAPTION_SECONDS * game.definition.ticksPerSecond;
    captionedLevel.value = isNew ? level : undefined;
  }

  return {
    game,
    /** The game as it is on the stage. */
    drawn,
    online,
    stage,
    /** With the manual of this game's own rules. */
    presentation,
    name: (manual.asksName && options.name) || "",
    field,
    readings: readouts.readings,
    isAtRest,
    captionedLevel,
    cameraView,
    toggleCamera: () => stage.configure({ wholeLevel: stage.cameraView === "close" }),

    /** Gives events their sights and sounds: by default, the last tick's. */
    react(events: readonly Readonly<GameEvent>[] = game.events): void {
      stage.react(events);
      audio.playEvents(presentation.sounds, events);
    },

    /** Takes the stage and draws the game as it stands, until the signal aborts. Its view must be in the page. */
    show(whileShown: AbortSignal): void {
      if (field.current) stage.attach(field.current);
      stage.onCameraView = () => (cameraView.value = stage.cameraView);
      stage.show(drawn, presentation, { ownPlayer: online?.seat });
      follow(host.reducesMotion, (reducedMotion) => stage.configure({ reducedMotion }), whileShown);
      playMusic();
      whileShown.addEventListener("abort", () => stage.hide());
    },

    /** Draws what `driver` says at each frame in which anything moves, until the signal aborts. */
    run(driver: Driver, whileRunning: AbortSignal): void {
      const setLit = createSwitch(keepScreenLit, whileRunning);
      let hasFailed = false;
      function draw(dtMs: number): void {
        const playMs = stage.playTime(dtMs);
        const frame = driver.frame(online ? dtMs : playMs);
        setLit(driver.isMoving());
        if (whileRunning.aborted) return;
        isAtRest.value = !driver.isMoving() && stage.isAtRest(drawn);
        readouts.update();
        if (isAtRest.value) return;
        keepAwake();
        updateCaption();
        stage.draw(drawn, { ...frame, dtMs });
        if (driver.isMoving() && musicOfLevel() !== music) playMusic();
      }
      onFrame((dtMs) => {
        try {
          if (!hasFailed) draw(dtMs);
        } catch (error) {
          hasFailed = true;
          host.fail(error);
        }
      }, whileRunning);
    },
  };
}

/** A game on show. */
export type Display = ReturnType<typeof createDisplay>;
