/** Every phase. The state holds a phase's place in this list, and hashes depend on it. */
export const PHASES = ["playing", "life-lost", "time-up", "level-complete", "won", "game-over"] as const;

/** `life-lost`, `time-up` and `level-complete` wait for `Confirm`; `won` and `game-over` are final. */
export type Phase = (typeof PHASES)[number];

/** Whether the run is over. */
export function isFinal(phase: Phase): boolean {
  return phase === "won" || phase === "game-over";
}

/** How a tick ends play. The first one declared in a tick stands. */
export type Outcome = "died" | "cleared" | "won" | "time-up" | "retry";
