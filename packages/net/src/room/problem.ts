import { CORE_VERSION } from "@tick-arcade/core";

/** Why a room has stopped for good. */
export interface RoomProblem {
  readonly kind: "mismatch" | "other-version" | "cannot-play" | "bad-message" | "refused" | "replaced";
  /** It may hold another's words: show it as text. */
  readonly message: string;
  /** At a mismatch: the other side's replay file, once it has come. This side's is in the room's `match`. */
  readonly theirReplay?: string | undefined;
}

/** Thrown inside a room, to stop it. */
export class Stop extends Error {
  readonly kind: RoomProblem["kind"];
  /** At a mismatch: the other side's replay, if it is at hand. */
  readonly theirReplay: string | undefined;

  constructor(kind: RoomProblem["kind"], message: string, theirReplay?: string) {
    super(message);
    this.kind = kind;
    this.theirReplay = theirReplay;
  }
}

export const mismatch = (step: number, theirReplay?: string) =>
  new Stop("mismatch", `the two copies of the game came to differ, by step ${step}`, theirReplay);

export function requireSameVersion(version: string): void {
  if (version === CORE_VERSION) return;
  throw new Stop(
    "other-version",
    `the room has version ${version} of Tick Arcade, and the newcomer has ${CORE_VERSION}`,
  );
}
