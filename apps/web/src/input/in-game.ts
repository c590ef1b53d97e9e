import type { ActionSink } from "./actions.ts";

/**
 * Whether a press is meant for the game rather than a menu. That lasts through the beat between a death and
 * its prompt, when the player is still running and jumping.
 */
export function isInGame(sink: ActionSink): boolean {
  return sink.isPlaying() || document.querySelector("dialog[open]") === null;
}
