import { signal } from "@preact/signals";
import { type Game, isFinal, type Level } from "@tick-arcade/core";
import { EndRun } from "../../../player/choices.tsx";
import { PlayDialog } from "../../../player/play-dialog.tsx";
import type { Presentation } from "../../../stage/presentation.ts";
import type { Category } from "../../../storage/category.ts";
import type { SavedRun } from "../../../storage/runs.ts";
import { Actions } from "../../../ui/index.ts";
import { presentationOf } from "../../catalog.ts";
import { SaveAndQuit, SitePause } from "../../play/dialogs.tsx";
import { newRun, nextSeed, resumedRun } from "../../play/index.ts";
import { playRun } from "../../play/play-screen.tsx";
import type { Play, WayParts } from "../../play/setup.ts";
import { makeLevel } from "../generated/make-level.ts";
import { recipeOfLevel } from "./level-recipe.ts";

/** Where endless runs are saved and ranked. */
export const ENDLESS_CATEGORY: Category = { way: "endless", key: "", title: "Endless", players: 1 };
const ENDLESS = {
  goal: "Clear as many levels as you can before your lives are gone. They get harder as you go.",
  takePart: supplyLevels,
};

/**
 * No level is cleared this soon, nor a long one crossed this fast. If the next is not there by then, play waits, or
 * clearing it would win the run.
 */
const PATIENCE = { seconds: 2, columnsASecond: 24 };

function makeNextLevel({ definition, options }: Game, life: AbortSignal): Promise<Level> {
  return makeLevel(presentationOf(definition), recipeOfLevel(options.seed, options.levels.length + 1), life);
}

const WaitForLevel = ({ play, failure }: { play: Play; failure: Error | undefined }) => (
  <PlayDialog title={failure ? "No next level" : "One moment"}>
    <p>{failure?.message ?? "The next level is being made."}</p>
    <Actions>
      <SaveAndQuit play={play} />
      {failure && <EndRun />}
    </Actions>
  </PlayDialog>
);

/** Keeps the run one level ahead of the player, and has the one after that made while they play. */
function supplyLevels(play: Play): WayParts {
  const { recorder, player } = play;
  const { game } = recorder;
  const failure = signal<Error>();
  const ticksOnLast = signal(0);
  let made: Level | undefined;

  const isOnLast = () => game.level + Number(game.phase === "level-complete") >= game.options.levels.length;
  const patienceSeconds = () => Math.max(PATIENCE.seconds, game.tiles.columns / PATIENCE.columnsASecond);
  const isOverdue = () => ticksOnLast.value > patienceSeconds() * game.definition.ticksPerSecond;

  async function order(): Promise<void> {
    try {
      made = await makeNextLevel(game, play.signal);
    } catch (error) {
      failure.value = error as Error;
    }
    if (!play.signal.aborted) addIfDue();
  }

  function addIfDue(): void {
    if (!made || !isOnLast() || isFinal(game.phase)) return;
    recorder.addLevel(made);
    made = undefined;
    ticksOnLast.value = 0;
    void order();
  }

  const Pause = () =>
    isOverdue() ? <WaitForLevel play={play} failure={failure.value} /> : <SitePause play={play} />;

  void order();
  return {
    dialogs: { pause: <Pause /> },
    // Bots must start afresh when a level is added, so it is done at the prompt before it is needed.
    onMode: addIfDue,
    onTick() {
      if (!isOnLast()) return;
      ticksOnLast.value++;
      if (isOverdue()) player.session.pause();
    },
  };
}

/** Starts an endless run, as soon as its first level is made. */
export function startEndless(presentation: Presentation): Promise<void> {
  return playRun(async (life) => {
    const seed = nextSeed();
    const levels = [await makeLevel(presentation, recipeOfLevel(seed, 1), life)];
    return { ...newRun(presentation.definition, { seed, levels }, ENDLESS_CATEGORY), ...ENDLESS };
  });
}

/** Takes up an endless run. */
export function resumeEndless(saved: SavedRun): Promise<void> {
  return playRun(async (life) => {
    const resumed = resumedRun(saved);
    const { game } = resumed.recorder;
    const isOnLast = game.level === game.options.levels.length && !isFinal(game.phase);
    if (isOnLast) resumed.recorder.addLevel(await makeNextLevel(game, life));
    return { ...resumed, ...ENDLESS };
  });
}
