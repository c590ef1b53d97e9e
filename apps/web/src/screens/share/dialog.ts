import { encodeReplay, type Replay } from "@tick-arcade/core";
import { saveReplayFile } from "../../player/save-replay.ts";
import { download } from "../../ui/files.ts";
import { campaignWarning } from "../drafts/campaign-files.ts";
import { type Campaign, drawnGame } from "../drafts/draft.ts";
import { campaignFile, levelFile } from "../drafts/export.ts";
import { openLinkDialog } from "../links/link-dialog.tsx";
import { pack } from "./link.ts";

/** Offers a link to a level or a campaign, and a file of it. */
export function shareLevels(campaign: Campaign): Promise<void> {
  const { game, name, rules } = campaign;
  const { format } = drawnGame(game);
  const levels = campaign.levels.map((level) => ({ name: level.name, text: format.write(level) }));
  const isAlone = levels.length === 1;
  async function saveFile(): Promise<void> {
    const file = isAlone && !rules ? levelFile(campaign, 0) : await campaignFile(campaign);
    download(file);
  }
  return openLinkDialog({
    what: isAlone ? "level" : "campaign",
    route: "/share",
    code: pack({ kind: "levels", game, name, levels, rules }),
    saveFile,
    caution: campaignWarning(campaign),
  });
}

/** Offers a link to a replay, and a file of it. */
export function shareReplay(replay: Replay): Promise<void> {
  const code = pack({ kind: "replay", text: encodeReplay(replay) });
  return openLinkDialog({ what: "replay", route: "/share", code, saveFile: () => saveReplayFile(replay) });
}
