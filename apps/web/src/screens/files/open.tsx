import { HEAD_BYTES } from "@tick-arcade/core";
import { isTiledFile } from "@tick-arcade/tiled/names";
import {
  Actions,
  Button,
  counted,
  Dialog,
  Notice,
  showDialog,
  showMessage,
  toast,
  UserText,
  WarningLine,
} from "../../ui/index.ts";
import { campaignWarning, playFault } from "../drafts/campaign-files.ts";
import { type Draft, drawnGame, fullTitle, titleOf } from "../drafts/draft.ts";
import { addDraft } from "../drafts/drafts.ts";
import { firstInvalid } from "../drafts/faults.ts";
import { openInEditor } from "../drafts/open-in-editor.ts";
import { RulesLine } from "../parts/rules-line.tsx";
import { openReplayFile } from "../replay/open-file.ts";
import { classifyFiles, type FoundFiles } from "./classify.ts";
import { baseName, isZip } from "./entry.ts";
import { type FileOrFolder, fileOf, gather } from "./gather.ts";
import { identify } from "./identify.ts";
import { playCampaign } from "./play-campaign.ts";
import { PlayableList, playablesOf } from "./playables.tsx";
import { MapNotes, ProblemList } from "./problem-list.tsx";

const CANNOT_OPEN = "Cannot open it";
const NO_LEVEL =
  "No level was found. Levels are .txt files, or maps from Tiled: open some, or a folder or a zip of them.";
const SKIPPED_NAMES_SHOWN = 5;

/** A lone file that is no level and no zip goes to the replay viewer, which says what is wrong with it. */
async function isForViewer(file: File): Promise<boolean> {
  const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  if (isZip(head) || isTiledFile(file.name)) return false;
  const { sort, game } = identify(head, file.name);
  return sort === "replay" || sort === "backup" || (sort !== "rules" && !game && !/\.txt$/i.test(file.name));
}

interface FoundProps {
  found: FoundFiles;
}

/** What made no draft: the problems, what can be played or watched as it is, and what was passed over. */
function TheRest({ found }: FoundProps) {
  const names = found.skipped.slice(0, SKIPPED_NAMES_SHOWN).map(baseName).join(", ");
  const more = found.skipped.length - SKIPPED_NAMES_SHOWN;
  return (
    <>
      <ProblemList problems={found.problems} />
      <PlayableList playables={playablesOf(found)} />
      {names && (
        <p class="muted">
          Not a level of any game here: <UserText text={names} />
          {more > 0 && ` and ${more} more`}
        </p>
      )}
    </>
  );
}

const NothingFound = ({ found }: FoundProps) => (
  <Notice title={CANNOT_OPEN} class="wide">
    {found.problems.length === 0 && <p>{NO_LEVEL}</p>}
    <TheRest found={found} />
  </Notice>
);

/** Asks which of several replays or tables to open, since only one can show at a time. */
const WhichOne = ({ found }: FoundProps) => (
  <Dialog title="Which one?" class="wide" closeWord="Cancel">
    <TheRest found={found} />
  </Dialog>
);

/** Says what became of the files, over the draft that the first of them made. */
function Opened({ found, draft }: FoundProps & { draft: Draft }) {
  const { campaigns, problems, notes } = found;
  const canPlay = !playFault(draft);
  const title = problems.length > 0 ? `Opened, with ${counted(problems.length, "problem")}` : "Opened";
  return (
    <Dialog title={title} class={problems.length > 0 ? "wide" : ""}>
      <p>
        <UserText text={titleOf(draft)} />: {counted(draft.levels.length, "level")} of{" "}
        {fullTitle(drawnGame(draft.game))}, kept as a new draft.
      </p>
      {campaigns.length > 1 && (
        <p>The other files made {counted(campaigns.length - 1, "more draft")}, under Drafts.</p>
      )}
      <RulesLine rules={draft.rules} />
      <WarningLine text={campaignWarning(draft)} />
      <TheRest found={found} />
      <MapNotes notes={notes} />
      <Actions>
        {canPlay && (
          <Button text="Play" icon="play" primary closes onPress={() => playCampaign(draft, {}, true)} />
        )}
        <Button text="Edit" icon="pencil" primary={!canPlay} back closes />
      </Actions>
    </Dialog>
  );
}

/** Keeps every campaign as a new draft, and opens the first at its first broken level, if it has one. */
function showInEditor(found: FoundFiles): void {
  const [draft, ...others] = found.campaigns.toReversed().map(addDraft).reverse();
  const broken = firstInvalid(drawnGame(draft.game), draft.levels);
  const extras = [others, found.problems, found.skipped, found.notes, playablesOf(found)].flat().length;
  openInEditor(draft, Math.max(broken, 0), () => {
    if (draft.levels.length === 1 && extras === 0 && !draft.rules)
      toast(`Opened ${titleOf(draft)} as a new draft.`);
    else void showDialog(<Opened found={found} draft={draft} />);
  });
}

/** Opens whatever was picked or dropped: levels, playlists, folders and zips, and replays. */
export async function openFiles(items: readonly FileOrFolder[]): Promise<void> {
  try {
    const lone = items.length === 1 && (await fileOf(items[0]));
    if (lone && !lone.webkitRelativePath && (await isForViewer(lone))) return await openReplayFile(lone);
    const found = classifyFiles(await gather(items));
    const playables = playablesOf(found);
    if (found.campaigns.length > 0) showInEditor(found);
    else if (playables.length === 1 && found.problems.length === 0) await playables[0].open();
    else if (playables.length > 0) void showDialog(<WhichOne found={found} />);
    else void showDialog(<NothingFound found={found} />);
  } catch (error) {
    const what = items.length === 1 ? items[0].name : counted(items.length, "file");
    await showMessage(CANNOT_OPEN, `${what}: ${(error as Error).message}.`);
  }
}
