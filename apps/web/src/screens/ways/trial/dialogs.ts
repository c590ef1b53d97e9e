import { decodeReplay } from "@tick-arcade/core";
import type { DialogKind, PlayDialog } from "../../../player/context.ts";
import type { BestRun } from "../../../storage/best-runs.ts";
import { changeSettings, settings } from "../../../storage/settings.ts";
import { type DialogAction, openDialog, showMessage } from "../../../ui/dialog.ts";
import { type Child, h, userText } from "../../../ui/dom.ts";
import { download } from "../../../ui/files.ts";
import { challengeFile, writeChallenge } from "../../links/challenge.ts";
import { openLinkDialog } from "../../links/dialog.ts";
import { markBadges } from "../../parts/marks.ts";
import { nameField } from "../../parts/name-field.ts";
import type { Run } from "../../play/run.ts";
import { type Challenge, fitsInLink, MAX_CHALLENGE_MINUTES } from "./challenge.ts";
import { type Course, raceTime } from "./course.ts";
import type { Standing } from "./standing.ts";
import { changedRules, medalTimes, times } from "./words.ts";

/** What the dialogs of a time trial speak of and act on. */
export interface Race {
  course: Course;
  run: Run;
  standing: Standing;
  challenge: Challenge | undefined;
  /** The best time as this try began. */
  bestBefore: number | undefined;
  /** How to try again at once with the keyboard. */
  retryHint: Child;
  tryAgain(): void;
  leave(): void;
}

/** The usual choices that lead to another life, or speak of a save. */
const NOT_HERE = ["Continue", "OK", "Retry level", "Save and quit", "Save replay"];

function sendChallenge({ definition, title }: Course, best: BestRun): void {
  if (!fitsInLink(best.ticks, definition.ticksPerSecond)) {
    showMessage("Too long to send", `A challenge is a run of at most ${MAX_CHALLENGE_MINUTES} minutes.`);
    return;
  }
  const replay = decodeReplay(best.replay);
  const { element, input } = nameField("Your name", makeLink);
  input.toggleAttribute("data-autofocus", document.documentElement.dataset.device === "keyboard");
  async function makeLink(): Promise<void> {
    changeSettings({ name: input.value });
    const code = writeChallenge(input.value, replay, title);
    // Until the next dialog can open, this one keeps the keys from the game.
    await Promise.allSettled([code]);
    if (!dialog.element.open) return;
    dialog.close();
    const file = challengeFile(input.value, replay, title);
    openLinkDialog({ what: "run", route: "/challenge", code, saveFile: () => download(file.name, file) });
  }
  const dialog = openDialog({
    title: "Challenge a friend",
    body: [h("p", {}, `They race the ghost of your best run: ${raceTime(best.ticks, definition)}.`), element],
    actions: [
      { label: "Make link", icon: "share", primary: true, keepOpen: true, run: makeLink },
      { label: "Cancel", back: true },
    ],
  });
}

function challengeAction({ course, standing }: Race): DialogAction | undefined {
  const best = standing.best();
  return (
    best && { label: "Challenge", icon: "share", keepOpen: true, run: () => sendChallenge(course, best) }
  );
}

/** What is at stake, to read before the clock starts. */
export function startDialog(race: Race): PlayDialog {
  const { course, standing, challenge } = race;
  const best = standing.best()?.ticks;
  return {
    title: "Time trial",
    class: "paired prompt trial",
    body: [
      h("p", { class: "level-name" }, userText(course.title)),
      changedRules(course),
      times(course, { "To beat": challenge?.ticks, "Your best": best }),
      medalTimes(course, standing, best),
      settings.read().speed < 1 && h("p", { class: "rank" }, "At a slow speed no time counts: see Settings."),
      h("p", { class: "muted" }, "A run with Rewind or Show me does not count. ", race.retryHint),
    ],
    actions: [
      { label: "Go", icon: "play", primary: true, run: race.tryAgain },
      challengeAction(race),
      { label: "Back", icon: "back", back: true, run: race.leave },
    ],
  };
}

function finish({ course, run, standing, challenge, bestBefore }: Race): Omit<PlayDialog, "actions"> {
  const { tick } = run.recorder.game;
  const isHelped = run.marks.size > 0;
  const best = standing.best()?.ticks;
  const isBest = !isHelped && tick === best && tick !== bestBefore;
  const gap = challenge && raceTime(Math.abs(tick - challenge.ticks), course.definition);
  const verdict =
    challenge &&
    (tick === challenge.ticks ? "A dead heat." : `You ${tick < challenge.ticks ? "won" : "lost"} by ${gap}.`);
  return {
    class: `paired prompt trial ${isBest && !(challenge && tick >= challenge.ticks) ? "won" : ""}`,
    title: isBest ? "New best time" : "Finished",
    body: [
      times(course, {
        Time: tick,
        "To beat": challenge?.ticks,
        ...(isBest ? { "Old best": bestBefore } : { "Your best": best }),
      }),
      isHelped
        ? h("p", { class: "rank" }, "No medal and no best time with help:", markBadges(run.marks))
        : verdict && h("p", { class: "rank" }, verdict),
      medalTimes(course, standing, isHelped ? undefined : tick),
    ],
  };
}

/** A dialog of play as a time trial has it: there is no next life and no save, only another try. */
export function raceDialog(kind: DialogKind, usual: PlayDialog, race: Race): PlayDialog {
  const tryAgain: DialogAction = { label: "Try again", icon: "restart", run: race.tryAgain };
  const quit: DialogAction = { label: "Quit", icon: "back", back: kind !== "pause", run: race.leave };
  const kept = usual.actions.filter((action) => action && !NOT_HERE.includes(action.label));
  const name = h("p", { class: "level-name" }, userText(race.course.title));
  if (kind === "pause")
    return { ...usual, body: [name], actions: [kept[0], tryAgain, ...kept.slice(1), quit] };
  const again = { ...tryAgain, primary: true };
  if (race.run.recorder.game.phase === "won")
    return {
      ...finish(race),
      actions: [again, challengeAction(race), ...kept, quit],
    };
  // Show me would go on to another life.
  const rewind = kept.find((action) => action && action.label === "Rewind");
  return {
    ...usual,
    body: [name, race.retryHint],
    actions: [again, rewind, quit],
    onClickAnywhere: race.tryAgain,
  };
}
