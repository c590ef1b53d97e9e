import { HEAD_BYTES } from "@tick-arcade/core";
import { openDialog, showMessage } from "../../ui/dialog.ts";
import { h, userText } from "../../ui/dom.ts";
import { toast } from "../../ui/notices.ts";
import { warningLine } from "../../ui/warning-line.ts";
import { campaignWarning, playFault } from "../drafts/campaign-files.ts";
import { counted, type Draft, drawnGame, fullTitle, titleOf } from "../drafts/draft.ts";
import { addDraft } from "../drafts/drafts.ts";
import { firstInvalid } from "../drafts/faults.ts";
import { openInEditor } from "../drafts/open-in-editor.ts";
import { openReplayFile } from "../replay/open-file.ts";
import { baseName, isZip } from "./entry.ts";
import { type Brought, fileOf, gather } from "./gather.ts";
import { identify } from "./identify.ts";
import { playCampaign } from "./play-campaign.ts";
import { WAYS_BACK } from "./play-key.ts";
import { playableList, playablesOf } from "./playables.ts";
import { problemList } from "./problem-list.ts";
import { rulesLine } from "./rules-line.ts";
import { type Haul, sortOut } from "./sort-out.ts";

const CANNOT_OPEN = "Cannot open it";
const SKIPPED_NAMES_SHOWN = 5;

/** A lone file that is no level and no zip goes to the replay viewer, which says what is wrong with it. */
async function isForViewer(file: File): Promise<boolean> {
  const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  if (isZip(head)) return false;
  const { sort, game } = identify(head, file.name);
  return sort === "replay" || sort === "backup" || (sort !== "rules" && !game && !/\.txt$/i.test(file.name));
}

function skippedNote({ skipped }: Haul): HTMLElement | false {
  const names = skipped.slice(0, SKIPPED_NAMES_SHOWN).map(baseName).join(", ");
  const more = skipped.length > SKIPPED_NAMES_SHOWN && ` and ${skipped.length - SKIPPED_NAMES_SHOWN} more`;
  return (
    skipped.length > 0 && h("p", { class: "muted" }, "Not a level of any game here: ", userText(names), more)
  );
}

function refuse(haul: Haul): void {
  const { problems } = haul;
  const advice = "No level was found. Levels are .txt files: open some, or a folder or a zip of them.";
  openDialog({
    title: CANNOT_OPEN,
    class: "wide",
    body: [problems.length > 0 ? problemList(problems) : h("p", {}, advice), skippedNote(haul)],
    actions: [{ label: "OK", primary: true, back: true }],
  });
}

/** Keeps every campaign as a new draft, and opens the first at its first broken level, if it has one. */
function showInEditor(haul: Haul): void {
  const [draft] = haul.campaigns.toReversed().map(addDraft).reverse();
  const broken = firstInvalid(drawnGame(draft.game), draft.levels);
  openInEditor(draft, Math.max(broken, 0), (signal) => report(haul, draft, signal));
}

function report(haul: Haul, draft: Draft, signal: AbortSignal): void {
  const canPlay = !playFault(draft);
  const { campaigns, problems, skipped } = haul;
  const game = drawnGame(draft.game);
  const playables = playablesOf(haul);
  const extras = problems.length + skipped.length + playables.length;
  if (campaigns.length === 1 && draft.levels.length === 1 && extras === 0 && !draft.rules) {
    toast(`Opened ${titleOf(draft)} as a new draft.`);
    return;
  }
  const found = `: ${counted(draft.levels.length, "level")} of ${fullTitle(game)}, kept as a new draft.`;
  const others = campaigns.length - 1;
  const dialog = openDialog({
    title: problems.length > 0 ? `Opened, with ${counted(problems.length, "problem")}` : "Opened",
    class: problems.length > 0 ? "wide" : "",
    body: [
      h("p", {}, userText(titleOf(draft)), found),
      others > 0 && h("p", {}, `The other files made ${counted(others, "more draft")}, under Drafts.`),
      rulesLine(draft.rules),
      warningLine(campaignWarning(draft)),
      problems.length > 0 && problemList(problems),
      playables.length > 0 && playableList(playables, () => dialog.close()),
      skippedNote(haul),
    ],
    actions: [
      canPlay && {
        label: "Play",
        icon: "play",
        primary: true,
        run: () => playCampaign(draft, WAYS_BACK),
      },
      { label: "Edit", icon: "pencil", primary: !canPlay, back: true },
    ],
    signal,
  });
}

/** Asks which of several replays or tables to open, since only one can show at a time. */
function offerChoice(haul: Haul): void {
  const dialog = openDialog({
    title: "Which one?",
    class: "wide",
    body: [
      playableList(playablesOf(haul), () => dialog.close()),
      haul.problems.length > 0 && problemList(haul.problems),
      skippedNote(haul),
    ],
    actions: [{ label: "Cancel", back: true }],
  });
}

/** Opens whatever was picked or dropped: levels, playlists, folders and zips, and replays. */
export async function openFiles(items: readonly Brought[]): Promise<void> {
  try {
    const lone = items.length === 1 && (await fileOf(items[0]));
    if (lone && !lone.webkitRelativePath && (await isForViewer(lone))) return await openReplayFile(lone);
    const haul = sortOut(await gather(items));
    const playables = playablesOf(haul);
    if (haul.campaigns.length > 0) showInEditor(haul);
    else if (playables.length === 1 && haul.problems.length === 0) await playables[0].open();
    else if (playables.length > 0) offerChoice(haul);
    else refuse(haul);
  } catch (error) {
    const what = items.length === 1 ? items[0].name : counted(items.length, "file");
    await showMessage(CANNOT_OPEN, `${what}: ${(error as Error).message}.`);
  }
}
