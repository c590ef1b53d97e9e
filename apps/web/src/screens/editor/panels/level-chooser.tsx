import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import {
  Actions,
  Button,
  Closer,
  Dialog,
  type DialogProps,
  Group,
  Icon,
  useClose,
} from "../../../ui/index.ts";
import { gameId } from "../../catalog.ts";
import { blankLevel, type DraftLevel, type DrawnGame, drawnGames, fullTitle } from "../../drafts/draft.ts";
import { addDraft } from "../../drafts/drafts.ts";
import { readLevel } from "../../drafts/faults.ts";
import { openInEditor } from "../../drafts/open-in-editor.ts";
import { Thumbnail } from "../../drafts/thumbnail.tsx";
import { LevelCards } from "../../files/level-cards.tsx";
import { hasGenerator } from "../../ways/generated/has-generator.ts";
import { useEditor } from "../editor.ts";
import { type Destination, GeneratorDialog } from "./generator-dialog.tsx";

function shippedLevels(game: DrawnGame): DraftLevel[] {
  return game.campaign().map(({ text, title }) => readLevel(game, text, title).level);
}

/** Offers a blank level and a generated one, then each that the game comes with. */
function LevelChooser({ title, children, ...destination }: Destination & DialogProps) {
  const close = useClose();
  const { game } = destination;
  const [blank, shipped] = useMemo(() => [blankLevel(game), shippedLevels(game)] as const, [game]);
  const isGenerating = useSignal(false);
  const blankPicture = <Thumbnail game={game} drawing={blank} index={0} />;
  const die = (
    <span class="thumbnail">
      <Icon name="die" />
    </span>
  );

  function choose(level: DraftLevel): void {
    close();
    destination.onChoose(level);
  }

  return (
    <>
      {/* First, so that when both go it closes first, and the focus finds its way back through the other. */}
      <Closer value={() => (isGenerating.value = false)}>
        {isGenerating.value && <GeneratorDialog {...destination} onChoose={choose} />}
      </Closer>
      <Dialog title={title} class="wide" closeWord="Cancel">
        {children}
        <LevelCards game={game} levels={shipped} onChoose={(index) => choose(shipped[index])}>
          <li>
            <Button text="Blank" icon={blankPicture} focusFirst onPress={() => choose(blank)} />
          </li>
          {hasGenerator(game) && (
            <li>
              <Button text="Generated" icon={die} onPress={() => (isGenerating.value = true)} />
            </li>
          )}
        </LevelCards>
      </Dialog>
    </>
  );
}

/** Asks which level to add to the campaign. */
export function AddLevelDialog() {
  const { session } = useEditor();
  const place = { game: session.game, rules: session.draft.rules, index: session.index + 1 };
  return <LevelChooser title="Add a level" {...place} onChoose={(level) => session.insert(level)} />;
}

/** Asks which game a new draft is for, and what it starts from. */
export function NewDraftDialog() {
  const chosen = useSignal(useEditor().session.game);
  const game = chosen.value;
  const start = (levels: DraftLevel[]) => openInEditor(addDraft({ game: gameId(game), name: "", levels }));
  return (
    <LevelChooser title="New draft" game={game} index={0} onChoose={(level) => start([level])}>
      <Group class="actions" label="Game">
        {drawnGames().map((each) => (
          <Button text={fullTitle(each)} aria-pressed={each === game} onPress={() => (chosen.value = each)} />
        ))}
      </Group>
      <Actions>
        <Button
          text="Copy the whole campaign"
          icon="grid"
          closes
          onPress={() => start(shippedLevels(game))}
        />
      </Actions>
    </LevelChooser>
  );
}
