import { decodeReplay, HEAD_BYTES, identifyFile } from "@tick-arcade/core";
import { MAX_REPLAY_MB } from "../../player/save-replay.ts";
import { chooseFiles, refuseOver } from "../../ui/files.ts";
import { showMessage } from "../../ui/messages.tsx";
import { navigate } from "../navigation/address.ts";
import { pushScreen } from "../navigation/screen-stack.ts";
import { viewerScreen } from "./viewer.tsx";

/** Shows a replay file in the viewer, or a challenge's as its link would; or says what is wrong with it. */
export async function openReplayFile(file: File): Promise<void> {
  try {
    const head = await file.slice(0, HEAD_BYTES).arrayBuffer();
    if (identifyFile([], head).sort === "backup")
      throw new Error("this is a backup, which Restore in Settings opens");
    refuseOver(MAX_REPLAY_MB, file);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const replay = decodeReplay(bytes);
    const challenge = await (await import("../links/challenge.ts")).challengeInFile(bytes, replay);
    if (challenge) navigate(`/challenge/${challenge}`);
    else await pushScreen(viewerScreen(replay));
  } catch (error) {
    await showMessage("Cannot open it", `${file.name}: ${(error as Error).message}.`);
  }
}

/** Asks for a replay file, and shows it. */
export function chooseReplayFile(): void {
  chooseFiles(([file]) => openReplayFile(file));
}
