import { isFinal, type Level } from "@tick-arcade/core";
import type { Presentation } from "../../../stage/presentation.ts";
import type { Category } from "../../../storage/category.ts";
import type { SavedRun } from "../../../storage/runs.ts";
import { h } from "../../../ui/dom.ts";
import { presentationOf } from "../../catalog.ts";
import { pushScreen } from "../../navigation/screen-stack.ts";
import { newRun, nextSeed, resumedRun } from "../../play/index.ts";
import { type PlayOptions, playScreen } from "../../play/play-screen.ts";
import type { Run } from "../../play/run.ts";
import { makeLevel } from "../generated/make-level.ts";
import { rungOf } from "./ladder.ts";

const CATEGORY: Category = { way: "endless", key: "", title: "Endless", players: 1 };
const GOAL = "Clear as many levels as you can before your lives are gone. They get harder as you go.";

/** No level is cleared this soon. If the next is not there by then, play waits, or clearing it would win the run. */
const PATIENCE_SECONDS = 2;

function makeNextLevel({ recorder: { game } }: Run, signal: AbortSignal): Promise<Level> {
  const { seed, levels } = game.options;
  return makeLevel(presentationOf(game.definition), rungOf(seed, levels.length + 1), signal);
}

/** Keeps the run one level ahead of the player, and has the one after that made while they play. */
const keepAhead: PlayOptions["hooks"] = ({ player, run, leave, signal }) => {
  const { recorder } = run;
  const { game } = recorder;
  const { session } = player;
  let made: Level | Error | undefined;
  let ticksOnLast = 0;
  let isWaiting = false;

  const isOnLast = () => game.level + Number(game.phase === "level-complete") >= game.options.levels.length;

  async function order(): Promise<void> {
    made = await makeNextLevel(run, signal).catch((error: Error) => error);
    if (signal.aborted) return;
    addIfDue();
    if (isWaiting && !session.isMoving) session.hold();
  }

  function addIfDue(): void {
    if (!made || made instanceof Error || !isOnLast() || isFinal(game.phase)) return;
    recorder.addLevel(made);
    made = undefined;
    ticksOnLast = 0;
    void order();
  }

  void order();
  return {
    // Bots must start afresh when a level is added, so it is done at the prompt before it is needed.
    onMode: addIfDue,
    onTick() {
      if (isOnLast() && ++ticksOnLast > PATIENCE_SECONDS * game.definition.ticksPerSecond) session.pause();
    },
    completeDialog(kind, dialog) {
      isWaiting = kind === "pause" && ticksOnLast > PATIENCE_SECONDS * game.definition.ticksPerSecond;
      if (!isWaiting) return dialog;
      return {
        title: made instanceof Error ? "No next level" : "One moment",
        body: [h("p", {}, made instanceof Error ? made.message : "The next level is being made.")],
        actions: [
          { label: "Save and quit", icon: "back", run: leave },
          made instanceof Error && { label: "End run", run: session.end },
        ],
      };
    },
  };
};

/** Starts an endless run, as soon as its first level is made. */
export function startEndless(presentation: Presentation): Promise<void> {
  return pushScreen(async (context) => {
    const seed = nextSeed();
    const levels = [await makeLevel(presentation, rungOf(seed, 1), context.signal)];
    return playScreen(() => newRun(presentation.definition, { seed, levels }, CATEGORY), {
      goal: GOAL,
      hooks: keepAhead,
    })(context);
  });
}

/** Takes up an endless run. */
export function resumeEndless(saved: SavedRun): Promise<void> {
  return pushScreen(async (context) => {
    const run = resumedRun(saved);
    const { game } = run.recorder;
    const isOnLast = game.level === game.options.levels.length && !isFinal(game.phase);
    if (isOnLast) run.recorder.addLevel(await makeNextLevel(run, context.signal));
    return playScreen(() => run, { paused: true, goal: GOAL, hooks: keepAhead })(context);
  });
}
