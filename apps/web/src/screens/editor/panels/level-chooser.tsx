import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Button } from "../../../ui/button.tsx";
import { type Closable, closing, Dialog, type DialogProps } from "../../../ui/dialog.tsx";
import { Group } from "../../../ui/group.tsx";
import { gameId } from "../../catalog.ts";
import { editorArtOf } from "../../drafts/art.ts";
import { blankLevel, type DraftLevel, type DrawnGame, drawnGames, fullTitle } from "../../drafts/draft.ts";
import { addDraft } from "../../drafts/drafts.ts";
import { readLevel } from "../../drafts/faults.ts";
import { openInEditor } from "../../drafts/open-in-editor.ts";
import { Thumbnail } from "../../drafts/thumbnail.tsx";
import { LevelCards } from "../../files/level-cards.tsx";
import { hasGenerator } from "../../ways/generated/has-generator.ts";
import { useEditor } from "../editor.ts";
import { type Destination, GeneratorDialog } from "./generator-dialog.tsx";
import { EditorIcon } from "./icon-button.tsx";

function shippedLevels(game: DrawnGame): DraftLevel[] {
  return game.campaign().map(({ text, title }) => readLevel(game, text, title).level);
}

/** Offers a blank level and a generated one, then each that the game comes with. */
function LevelChooser({ title, actions, children, onClose, ...destination }: Destination & DialogProps) {
  const { game, onChoose } = destination;
  const [blank, shipped] = useMemo(() => [blankLevel(game), shippedLevels(game)] as const, [game]);
  const isGenerating = useSignal(false);
  return (
    <>
      {/* First, so that when both go it closes first, and the focus finds its way back through the other. */}
      {isGenerating.value && (
        <GeneratorDialog {...destination} onClose={() => (isGenerating.value = false)} />
      )}
      <Dialog title={title} class="wide" actions={actions} onClose={onClose} closeWord="Cancel">
        {children}
        <LevelCards game={game} levels={shipped} onChoose={(index) => onChoose(shipped[index])}>
          <li>
            <Button
              focusFirst
              icon={<Thumbnail art={editorArtOf(game)} drawing={blank} index={0} />}
              onPress={() => onChoose(blank)}
            >
              Blank
            </Button>
          </li>
          {hasGenerator(game) && (
            <li>
              <Button
                icon={
                  <span class="thumbnail">
                    <EditorIcon name="die" />
                  </span>
                }
                onPress={() => (isGenerating.value = true)}
              >
                Generated
              </Button>
            </li>
          )}
        </LevelCards>
      </Dialog>
    </>
  );
}

/** Asks which level to add to the campaign. */
export function AddLevelDialog({ onClose }: Closable) {
  const { session } = useEditor();
  return (
    <LevelChooser
      title="Add a level"
      game={session.game}
      rules={session.draft.rules}
      index={session.index + 1}
      onChoose={closing(onClose, (level) => session.insert(level))}
      onClose={onClose}
    />
  );
}

/** Asks which game a new draft is for, and what it starts from. */
export function NewDraftDialog({ onClose }: Closable) {
  const chosen = useSignal(useEditor().session.game);
  const game = chosen.value;
  const start = closing(onClose, (levels: DraftLevel[]) =>
    openInEditor(addDraft({ game: gameId(game), name: "", levels })),
  );
  const actions = (
    <Button icon="grid" onPress={() => start(shippedLevels(game))}>
      Copy the whole campaign
    </Button>
  );
  return (
    <LevelChooser
      title="New draft"
      game={game}
      index={0}
      onChoose={(level) => start([level])}
      actions={actions}
      onClose={onClose}
    >
      <Group class="actions" label="Game">
        {drawnGames().map((each) => (
          <Button aria-pressed={each === game} onPress={() => (chosen.value = each)}>
            {fullTitle(each)}
          </Button>
        ))}
      </Group>
    </LevelChooser>
  );
}
