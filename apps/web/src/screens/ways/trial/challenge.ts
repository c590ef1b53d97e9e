import { decodeReplay, type Replay, replayLength, verifyReplay } from "@tick-arcade/core";
import { presentationOf } from "../../catalog.ts";
import { readChallengeCode } from "../../links/challenge.ts";
import { type Course, courseOfReplay } from "./course.ts";

/** The longest run that a link takes, since opening one plays it through. */
export const MAX_CHALLENGE_MINUTES = 20;

/** Someone's run, to race. */
export interface Challenge {
  /** Whose it is, in their own words. It may be empty. */
  name: string;
  course: Course;
  replay: Replay;
  /** Found by playing the replay. */
  ticks: number;
}

/** Whether a link can carry a run of so many steps. */
export function fitsInLink(steps: number, ticksPerSecond: number): boolean {
  return steps <= MAX_CHALLENGE_MINUTES * 60 * ticksPerSecond;
}

/** Reads a link and plays its run through. Throws an error that is written for the player. */
export async function readChallenge(code: string): Promise<Challenge> {
  const { name, title, replay: text } = await readChallengeCode(code);
  const replay = decodeReplay(text);
  const { definition } = presentationOf({ name: replay.game, mods: replay.mods });
  const steps = replayLength(replay);
  if (!fitsInLink(steps, definition.ticksPerSecond))
    throw new Error(`The run is over the limit of ${MAX_CHALLENGE_MINUTES} minutes for a challenge.`);
  if (replay.levels.length > 1 || replay.otherPlayers)
    throw new Error("A challenge is one level for one player, and this run is not.");
  const { ok, result } = verifyReplay(definition, replay);
  if (!ok) throw new Error("The run does not play as it was recorded, so it has no time.");
  // The answer to a prompt is a step and no tick.
  if (result.phase !== "won" || result.ticks !== steps)
    throw new Error("The run does not finish its level in one life, so it has no time.");
  return { name, course: courseOfReplay(definition, replay, title), replay, ticks: result.ticks };
}
