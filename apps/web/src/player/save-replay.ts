import { encodeReplay, type Replay } from "@tick-arcade/core";
import { download, jsonFile } from "../ui/files.ts";

/** Well above the size of 24 hours of busy play, and low enough to refuse a dropped film unread. */
export const MAX_REPLAY_MB = 64;

/** Downloads a replay as the file that `arcade replay` verifies. */
export function saveReplayFile(replay: Replay): void {
  const name = `${replay.game}-seed-${replay.seed}-score-${replay.result.score}.replay.json`;
  download(jsonFile(name, encodeReplay(replay)));
}
