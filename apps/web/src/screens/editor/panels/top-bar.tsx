import { KeyHint } from "../../../player/controls-list.tsx";
import { Button, capitalised, Group, Picture, TextField } from "../../../ui/index.ts";
import { presentationOf } from "../../catalog.ts";
import { type DrawnGame, drawnGames, fullTitle, MAX_NAME_LENGTH } from "../../drafts/draft.ts";
import { latestDraftOf } from "../../drafts/drafts.ts";
import { openInEditor } from "../../drafts/open-in-editor.ts";
import { PLAY_KEY } from "../../play/play-screen.tsx";
import { useEditor } from "../editor.ts";
import { DraftsDialog } from "./drafts-dialog.tsx";
import { ExportDialog, OpenDialog, ShareButton } from "./file-dialogs.tsx";
import { HelpDialog } from "./help-dialog.tsx";
import { NewDraftDialog } from "./level-chooser.tsx";
import { LeaveButton, SavedSign } from "./saving.tsx";

const HERO_PX = 36;

/** Goes to a game's latest draft. */
function GameTab({ game }: { game: DrawnGame }) {
  const isOpen = game === useEditor().session.game;
  const name = capitalised(game.mods?.at(-1) ?? game.name);
  const { pictures, cast } = presentationOf(game);
  // A mod shares its hero with its game, so it shows its newest kind.
  const hero = (game.mods?.length && game.format.legend.at(-1)?.kind) || cast[0];
  return (
    <Button
      text={name}
      icon={<Picture gallery={pictures} name={hero} boxPx={HERO_PX} />}
      label={`${name} levels`}
      title={fullTitle(game)}
      aria-pressed={isOpen}
      onPress={() => isOpen || openInEditor(latestDraftOf(game))}
    />
  );
}

function DraftTitle() {
  const { session } = useEditor();
  return (
    <div class="draft-title row">
      <TextField
        label="Draft name"
        placeholder="Untitled"
        maxLength={MAX_NAME_LENGTH}
        value={session.draft.name}
        onChange={(name) => session.rename(name)}
      />
      <SavedSign />
    </div>
  );
}

/** What can be done with drafts as wholes. On a small screen, a button swaps the board for the rest. */
export function TopBar() {
  const { playLevel, showsLevels } = useEditor();
  return (
    <div class="top-bar row">
      <LeaveButton />
      <Group class="game-tabs button-row" label="Game">
        {drawnGames().map((game) => (
          <GameTab game={game} />
        ))}
      </Group>
      <DraftTitle />
      <div class="file-bar">
        <Button text="New" icon="plus" opens={<NewDraftDialog />} />
        <Button text="Drafts" icon="grid" opens={<DraftsDialog />} />
        <Button text="Open" icon="folder" opens={<OpenDialog />} />
        <Button text="Export" icon="save" opens={<ExportDialog />} />
        <ShareButton />
        <Button text="Help" icon="help" opens={<HelpDialog />} />
      </div>
      <Button
        class="swap"
        label="Levels and files"
        icon="menu"
        aria-pressed={showsLevels.value}
        onPress={() => (showsLevels.value = !showsLevels.value)}
      />
      {/* It only looks primary: the board takes the focus. */}
      <Button text="Play" class="primary try" icon="play" onPress={playLevel}>
        <KeyHint name={PLAY_KEY} />
      </Button>
    </div>
  );
}
