import type { Replay } from "@tick-arcade/core";
import type { Screen } from "../navigation/screen.ts";

/** Watches a replay. `name` is shown in games that have one. */
export function viewerScreen(replay: Replay, name = ""): Screen {
  return async () => (await import("./replay-screen.tsx")).openViewer(replay, name);
}
