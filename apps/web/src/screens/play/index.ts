import {
  createRecorder,
  decodeReplay,
  type GameDefinition,
  type GameOptions,
  type Replay,
  resumeRecorder,
  runOf,
  startRun,
} from "@tick-arcade/core";
import { freshSeed } from "../../player/fresh-seed.ts";
import { CAMPAIGN, type Category, ownLevelsCategory } from "../../storage/category.ts";
import { latestSaveOf, type SavedRun } from "../../storage/runs.ts";
import { toast } from "../../ui/notices.ts";
import { presentationOf } from "../catalog.ts";
import { pushScreen } from "../navigation/screen-stack.ts";
import { playersFor } from "../parts/seats.ts";
import { viewerScreen } from "../replay/viewer.tsx";
import { siteHost } from "../site/host.ts";
import { playRun } from "./play-screen.tsx";
import { seedInAddress } from "./seed.ts";
import type { PlaySetup } from "./setup.ts";

const GAME_CHANGED =
  "The game has changed since this run was saved. The run is kept, in case the change is undone.";

/** The seed of the next new run: the address's, or a fresh one. */
export function nextSeed(): number {
  try {
    return seedInAddress(location) ?? freshSeed();
  } catch (error) {
    toast((error as RangeError).message, "warning");
    return freshSeed();
  }
}

/** Levels that someone made, and what to call them among the saves and scores. */
export type OwnLevels = GameOptions & {
  title?: string;
  /** Where they are saved and ranked, if not as the whole list. */
  category?: Category;
};

/** A run at its first tick. Two players have saves and a score table of their own. */
export function newRun(definition: GameDefinition, options: GameOptions, category: Category): PlaySetup {
  const { seed = nextSeed(), players = playersFor(definition) } = options;
  const run = runOf(definition, { ...options, seed, players });
  return { recorder: createRecorder(startRun(definition, run)), keptIn: { ...category, players } };
}

/** A replay file has no titles of levels, so a save keeps them beside it. */
const replayOf = ({ replay, titles }: SavedRun): Replay => ({ ...decodeReplay(replay), titles });

/** A saved run at the tick where it stopped, under the rules that it began with. */
export function resumedRun(listed: SavedRun): PlaySetup {
  const saved = latestSaveOf(listed) ?? listed;
  const { definition, moduleUrl } = presentationOf({ name: saved.game });
  try {
    return {
      recorder: resumeRecorder(definition, replayOf(saved)),
      keptIn: saved.category,
      continues: saved,
    };
  } catch (error) {
    throw moduleUrl ? new Error(`${GAME_CHANGED} (${(error as Error).message})`) : error;
  }
}

/** The category in which runs of these levels are saved and ranked. */
export function categoryOf({ title, levels, rules = {} }: OwnLevels): Category {
  const made = [levels?.map(({ text }) => text), Object.entries(rules).sort()];
  return ownLevelsCategory(title || "Untitled", made);
}

/** Fetches the stage ahead of need, so that Start starts at once. A failure shows when play is asked for. */
export const preparePlay = () => siteHost().catch(() => {});

/** Plays a shipped game from one of its levels, over the current screen. */
export const startNewRun = (definition: GameDefinition, startLevel: number) =>
  playRun(() => newRun(definition, { startLevel }, CAMPAIGN));

/** Takes up a saved run where it stopped. */
export const continueRun = (saved: SavedRun) => playRun(() => resumedRun(saved));

/** Plays any levels over the current screen. They have saves and a score table of their own. */
export function playLevels(definition: GameDefinition, own: OwnLevels, fromEditor = false): Promise<void> {
  const { title, category = categoryOf(own), ...options } = own;
  return playRun(() => ({ ...newRun(definition, options, category), fromEditor }));
}

/** Opens the replay viewer over the current screen. */
export const watchReplay = (replay: Replay) => pushScreen(viewerScreen(replay));

/** Opens a saved run in the replay viewer. */
export function watchSavedRun(saved: SavedRun): Promise<void> {
  return pushScreen((context) => viewerScreen(replayOf(saved), saved.name)(context));
}
