import { createElement } from "preact";
import type { DialogKind, PlayDialog } from "../../player/context.ts";
import type { Presentation } from "../../stage/presentation.ts";
import { isInTable } from "../../storage/scores.ts";
import { changeSettings } from "../../storage/settings.ts";
import type { DialogAction } from "../../ui/dialog.ts";
import { type Child, h } from "../../ui/dom.ts";
import { Help } from "../help.tsx";
import type { Screen } from "../navigation/screen.ts";
import { pushScreen } from "../navigation/screen-stack.ts";
import { markBadges } from "../parts/marks.ts";
import { nameField } from "../parts/name-field.ts";
import { survivalOf } from "../parts/results.ts";
import { viewerScreen } from "../replay/viewer.ts";
import { Settings } from "../settings.tsx";
import type { Run } from "./run.ts";

interface Playing {
  presentation: Presentation;
  run: Run;
  leave(): void;
  restart(): void;
  goal: string | undefined;
  /** A letter that leaves, which the name box must then not take. */
  leaveKey?: string | undefined;
}

/** A box for the name under a high score. The score is in the table already, and follows each letter. */
function highScoreName({ run, leave, leaveKey }: Playing): HTMLElement {
  const { element, input } = nameField("Your name", leave);
  input.value = run.name;
  input.toggleAttribute(
    "data-autofocus",
    !leaveKey && document.documentElement.dataset.device === "keyboard",
  );
  input.addEventListener("input", () => {
    run.name = input.value;
    changeSettings({ name: run.name });
    run.rank();
  });
  return element;
}

function standing(playing: Playing): Child[] {
  const { presentation, run } = playing;
  const rank = run.rank();
  const survival = presentation.manual.endless && survivalOf(run.result());
  const cheer = run.recorder.game.score > 0 ? "High score! " : "";
  return [
    survival && h("p", { class: "muted" }, survival),
    rank > 0 && h("p", { class: "rank" }, `${cheer}Rank ${rank}`, markBadges(run.marks)),
    isInTable(run.result()) && !presentation.manual.asksName && highScoreName(playing),
  ];
}

/** Adds to a dialog of play what only the site has: saves, scores and the other screens. */
export function withSiteChoices(kind: DialogKind, dialog: PlayDialog, playing: Playing): PlayDialog {
  const { presentation, run, leave, restart } = playing;
  const { body, actions } = dialog;
  const visit = (label: string, icon: DialogAction["icon"], screen: () => Screen) =>
    ({ label, icon, keepOpen: true, run: () => pushScreen(screen()) }) satisfies DialogAction;
  const watch = visit("Watch replay", "film", () => viewerScreen(run.recorder.toReplay(), run.name));
  const quit: DialogAction = { label: "Save and quit", icon: "back", run: leave };
  if (kind === "interlude") return { ...dialog, actions: [...actions, quit] };
  if (kind === "ending") {
    const ok: DialogAction = { label: "OK", icon: "check", primary: true, back: true, run: leave };
    return { ...dialog, body: [...body, ...standing(playing)], actions: [ok, watch, ...actions] };
  }
  // The pause menu's last choice is End run, which belongs beside the other way out.
  const endRun = actions.at(-1);
  return {
    ...dialog,
    actions: [
      ...actions.slice(0, -1),
      presentation.restartInBar && { label: "Restart", icon: "restart", run: restart },
      watch,
      visit(
        presentation.manual.help.title,
        "help",
        () => () => createElement(Help, { presentation, game: run.recorder.game, goal: playing.goal }),
      ),
      visit("Settings", "gear", () => () => createElement(Settings, { games: [presentation] })),
      endRun,
      quit,
    ],
  };
}
