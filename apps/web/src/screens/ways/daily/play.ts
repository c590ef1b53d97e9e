import type { GameDefinition } from "@tick-arcade/core";
import type { Presentation } from "../../../stage/presentation.ts";
import { today } from "../../../storage/calendar.ts";
import type { Category } from "../../../storage/category.ts";
import { completeDaily, streakOf } from "../../../storage/dailies.ts";
import type { SavedRun } from "../../../storage/runs.ts";
import { h } from "../../../ui/dom.ts";
import { gameId, presentationOf } from "../../catalog.ts";
import { pushScreen } from "../../navigation/screen-stack.ts";
import { newRun, resumedRun } from "../../play/index.ts";
import { type PlayOptions, playScreen } from "../../play/play-screen.ts";
import { makeLevel } from "../generated/make-level.ts";
import { openResultLine, resultLine } from "./share.ts";
import { dateLine, streakLine } from "./words.ts";

/** The version is named, so that people on different releases still get the same level. */
const LEVEL = { difficulty: 3, generatorVersion: 1, last: true };

/** Counts a win toward the streak, or in a game that cannot be won a whole game; and offers the line to share. */
const keepStreak: PlayOptions["hooks"] = ({ run }) => {
  const { game } = run.recorder;
  const { definition } = game;
  const id = gameId(definition);
  return {
    onMode() {
      if (game.phase === (definition.endless ? "game-over" : "won")) completeDaily(id, run.category.key);
    },
    completeDialog(kind, dialog) {
      const body = [h("p", { class: "muted" }, dateLine(run.category.key)), ...dialog.body];
      if (kind !== "ending") return kind === "pause" ? { ...dialog, body } : dialog;
      const { days } = streakOf(id);
      const share = () => openResultLine(resultLine(definition.title, run.result(), days));
      return {
        ...dialog,
        body: [...body, days > 0 && h("p", { class: "rank" }, streakLine(days))],
        actions: [...dialog.actions, { label: "Share result", icon: "share", keepOpen: true, run: share }],
      };
    },
  };
};

function optionsFor({ endless }: GameDefinition, date: string): PlayOptions {
  const task = endless
    ? `Score all you can in the game of ${date}. Play it to its end`
    : `There is one level, that of ${date}. Finish it before your lives are gone`;
  return { goal: `${task} to add to your streak, with as many tries as you like.`, hooks: keepStreak };
}

/** Plays today's challenge. Its seed is the date, as in 20261226. */
export function startDaily(presentation: Presentation): Promise<void> {
  const { definition } = presentation;
  const date = today().date;
  const seed = Number(date.replaceAll("-", ""));
  const category: Category = { way: "daily", key: date, title: `Daily ${date}`, players: 1 };
  return pushScreen(async (context) => {
    const levels = definition.endless
      ? undefined
      : [await makeLevel(presentation, { ...LEVEL, seed }, context.signal)];
    return playScreen(
      () => newRun(definition, { seed, levels }, category),
      optionsFor(definition, date),
    )(context);
  });
}

/** Takes up a challenge, which still counts for the date that it began on. */
export function resumeDaily(saved: SavedRun): Promise<void> {
  const options = optionsFor(presentationOf({ name: saved.game }).definition, saved.category.key);
  return pushScreen(playScreen(() => resumedRun(saved), { ...options, paused: true }));
}
