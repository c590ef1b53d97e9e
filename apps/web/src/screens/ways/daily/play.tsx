import type { Game, GameOptions } from "@tick-arcade/core";
import type { Presentation } from "../../../stage/presentation.ts";
import { today } from "../../../storage/calendar.ts";
import type { Category } from "../../../storage/category.ts";
import { completeDaily, streakOf } from "../../../storage/dailies.ts";
import type { SavedRun } from "../../../storage/runs.ts";
import { Actions, Button } from "../../../ui/index.ts";
import { gameId } from "../../catalog.ts";
import { SiteEnding, SitePause } from "../../play/dialogs.tsx";
import { newRun, resumedRun } from "../../play/index.ts";
import { playRun } from "../../play/play-screen.tsx";
import type { Play, PlaySetup } from "../../play/setup.ts";
import { makeLevel } from "../generated/make-level.ts";
import { resultLine, ShareResult } from "./share.tsx";
import { dateLine, streakLine } from "./words.ts";

/** The version is named, so that people on different releases still get the same level. */
const LEVEL = { difficulty: 3, generatorVersion: 1, last: true };

const DateNote = ({ date }: { date: string }) => <p class="muted">{dateLine(date)}</p>;

function DailyEnding({ play, date }: { play: Play; date: string }) {
  const { definition } = play.presentation;
  const { days } = streakOf(gameId(definition));
  const line = play.records && resultLine(definition.title, play.records.result(), days);
  return (
    <SiteEnding play={play} note={<DateNote date={date} />}>
      {days > 0 && <p class="rank centred">{streakLine(days)}</p>}
      <Actions>
        {line && <Button text="Share result" icon="share" opens={<ShareResult line={line} />} />}
      </Actions>
    </SiteEnding>
  );
}

/** Adds a date to the streak if its game is won or, where it cannot be won, played to its end. */
export function countIfDone({ definition, phase }: Game, date: string): void {
  if (phase === (definition.endless ? "game-over" : "won")) completeDaily(gameId(definition), date);
}

/** Makes a run the Daily of a date. */
function asDaily(setup: PlaySetup, date: string): PlaySetup {
  const { game } = setup.recorder;
  const { endless } = game.definition;
  const task = endless
    ? `Score all you can in the game of ${date}. Play it to its end`
    : `There is one level, that of ${date}. Finish it before your lives are gone`;
  return {
    ...setup,
    goal: `${task} to add to your streak, with as many tries as you like.`,
    takePart: (play) => ({
      dialogs: {
        pause: <SitePause play={play} note={<DateNote date={date} />} />,
        ending: <DailyEnding play={play} date={date} />,
      },
      onMode: () => countIfDone(game, date),
    }),
  };
}

/** Where a date's runs are saved and ranked. */
export function dailyCategory(date: string): Category {
  return { way: "daily", key: date, title: `Daily ${date}`, players: 1 };
}

/** A date's challenge. Its seed is the date, as in 20261226. */
export async function dailyOptions(
  presentation: Presentation,
  date: string,
  signal: AbortSignal,
): Promise<GameOptions> {
  const seed = Number(date.replaceAll("-", ""));
  if (presentation.definition.endless) return { seed };
  return { seed, levels: [await makeLevel(presentation, { ...LEVEL, seed }, signal)] };
}

/** Plays today's challenge. */
export function startDaily(presentation: Presentation): Promise<void> {
  const { date } = today();
  return playRun(async (signal) => {
    const options = await dailyOptions(presentation, date, signal);
    return asDaily(newRun(presentation.definition, options, dailyCategory(date)), date);
  });
}

/** Takes up a challenge, which still counts for the date that it began on. */
export function resumeDaily(saved: SavedRun): Promise<void> {
  return playRun(() => asDaily(resumedRun(saved), saved.category.key));
}
