import type { Frame, Game } from "@tick-arcade/core";
import { cameraButton } from "../stage/camera-button.ts";
import type { Presentation } from "../stage/presentation.ts";
import { type Child, h } from "../ui/dom.ts";
import { keepAwake, onFrame } from "../ui/frames.ts";
import { pictureMaker } from "../ui/picture.ts";
import { createWakeLock } from "../ui/wake-lock.ts";
import type { Host } from "./host.ts";
import { createLevelCaption } from "./level-name.ts";
import { type ChangeReadouts, createStatusBar } from "./status-bar.ts";

/** What moves a game on show. */
export interface Driver {
  frame(elapsedMs: number): Frame;
  isMoving(): boolean;
}

/** Shows and sounds a game, whoever moves it: what play and the replay viewer have in common. */
export function createDisplay(
  host: Host,
  presentation: Presentation,
  game: Game,
  playerName = "",
  readouts?: ChangeReadouts,
) {
  const { title } = game.definition;
  const { stage, audio, area } = host;
  const picture = pictureMaker(presentation.pictures);
  const field = h("div", { class: "playfield", role: "application", "aria-label": title, tabindex: -1 });
  const barButtons = h("div", { class: "bar-buttons" });
  const bar = createStatusBar(game, picture, playerName, barButtons, readouts);
  const caption = createLevelCaption(game);
  const banner = h("p", { class: "banner", role: "status" });
  // Words and the camera's button have places of their own, so that nothing lies over the playfield.
  const news = h("div", { class: "news" }, caption.element, banner);
  const dialogs = area.getElementsByTagName("dialog");

  return {
    game,
    stage,
    picture,
    field,
    barButtons,
    /** A line under the playfield, which shows while it has words. */
    banner,

    /** The whole screen, with `extras` for the style sheet to place around the playfield. */
    layout(kind: string, ...extras: Child[]): HTMLElement {
      const heading = h("h1", { class: "visually-hidden" }, title);
      return h("div", { class: `player-view ${kind}` }, heading, bar.element, field, news, ...extras);
    },

    /** Whether a dialog covers the playfield, or the graphics card has dropped its picture. */
    isOutOfSight: () => dialogs.length > 0 || !stage.canBeSeen,

    /** Gives the last tick's events their sights and sounds. */
    react(): void {
      stage.react(game.events);
      audio.playEvents(presentation.sounds, game.events);
    },

    /** Takes the stage and draws the game as it stands, until the signal aborts. */
    show(signal: AbortSignal): void {
      bar.update(game);
      caption.update();
      stage.attach(field);
      stage.show(game, presentation);
      news.after(cameraButton(stage, signal));
      host.followMotion((reducedMotion) => stage.configure({ reducedMotion }), signal);
      audio.playMusic(presentation.tune);
      signal.addEventListener("abort", () => stage.hide());
    },

    /** Draws what `driver` says at each frame in which anything moves, until the signal aborts. */
    run(driver: Driver, signal: AbortSignal): void {
      const stayAwake = createWakeLock(signal);
      let hasFailed = false;
      function draw(dtMs: number): void {
        const { alpha, next } = driver.frame(dtMs);
        stayAwake(driver.isMoving());
        if (signal.aborted) return;
        const isAtRest = !driver.isMoving() && stage.isAtRest(game);
        bar.element.classList.toggle("at-rest", isAtRest);
        bar.update(game);
        if (isAtRest) return;
        keepAwake();
        caption.update();
        stage.draw(game, { alpha, next, dtMs });
      }
      onFrame((dtMs) => {
        try {
          if (!hasFailed) draw(dtMs);
        } catch (error) {
          hasFailed = true;
          host.fail(error);
        }
      }, signal);
    },
  };
}

/** A game on show. */
export type Display = ReturnType<typeof createDisplay>;
