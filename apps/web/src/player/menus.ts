import { Button, SHORT_REWIND_SECONDS } from "@tick-arcade/core";
import { secondPad } from "../input/second-pad.ts";
import { cameraAction } from "../stage/camera-button.ts";
import type { DialogAction } from "../ui/dialog.ts";
import { h } from "../ui/dom.ts";
import type { PlayDialog, PlayerContext } from "./context.ts";
import { levelName } from "./level-name.ts";
import { playersDialog } from "./players-dialog.ts";
import { whoHasWhat } from "./seat-list.ts";

const NO_PAD = "Player 2 needs a gamepad: plug one in and press a button, or choose Players.";
const RETRY_NOTE = "Retry resets the level, and the points and lives won in it.";

/** The choices that the pause menu and the prompts have in common. */
export function commonActions({ session, startBot }: PlayerContext) {
  return {
    rewind: { label: "Rewind", icon: "rewind", run: () => session.rewind(SHORT_REWIND_SECONDS) },
    showMe: startBot && { label: "Show me", icon: "robot", run: session.showMe },
  } satisfies Record<string, DialogAction | undefined>;
}

/** The goal and the controls, to read before play. */
export function briefing(
  { presentation, partner, controls, goal }: PlayerContext,
  play: () => void,
): PlayDialog {
  return {
    title: "How to play",
    class: partner ? "briefing wide" : "briefing",
    body: [
      h("p", { class: "muted" }, goal ?? presentation.manual.help.goal),
      whoHasWhat(presentation, controls(), partner),
    ],
    actions: [{ label: "Play", icon: "play", primary: true, back: true, run: play }],
  };
}

/** Shows who has which controls, and lets the second player change theirs. */
function playersMenu(context: PlayerContext): PlayDialog {
  const { presentation, partner, controls, host, session } = context;
  return playersDialog({
    presentation,
    partner,
    controls,
    area: host.area,
    isUnderWay: true,
    choose(chosen) {
      context.partner = chosen;
      if (chosen) context.onPartner?.(chosen);
    },
    onDone: session.hold,
  });
}

/** The pause menu. `open` puts another dialog in its place. */
export function pauseMenu(context: PlayerContext, open: (dialog: PlayDialog) => void): PlayDialog {
  const { session, recorder } = context;
  const { rewind, showMe } = commonActions(context);
  const canRetry = (recorder.game.definition.buttons & Button.Retry) !== 0;
  return {
    title: "Paused",
    class: "paired pause",
    body: [
      levelName(recorder.game),
      context.partner === "gamepad" && !secondPad() && h("p", { class: "urgent-note" }, NO_PAD),
      canRetry && h("p", { class: "muted" }, RETRY_NOTE),
    ],
    actions: [
      { label: "Resume", icon: "play", primary: true, back: true, run: session.proceed },
      rewind,
      showMe,
      canRetry && { label: "Retry level", icon: "restart", run: session.retry },
      context.partner && { label: "Players", icon: "players", run: () => open(playersMenu(context)) },
      cameraAction(context.display.stage, session.proceed),
      { label: "End run", icon: "trophy", run: session.end },
    ],
  };
}
