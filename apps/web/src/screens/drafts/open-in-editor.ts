import { navigate } from "../navigation/address.ts";
import type { Draft } from "./draft.ts";
import { routeOf } from "./drafts.ts";

let onNextArrival: (() => void) | undefined;

/** Goes to a draft in the editor, at the level with this index, and calls `onArrival` once it shows. */
export function openInEditor(draft: Draft, index = 0, onArrival?: () => void): void {
  onNextArrival = onArrival;
  navigate(routeOf(draft, index));
}

/** The editor calls this when it shows. */
export function arrive(): void {
  onNextArrival?.();
  onNextArrival = undefined;
}
