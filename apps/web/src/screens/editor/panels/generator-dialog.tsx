import { signal, useSignal } from "@preact/signals";
import type { RuleValues } from "@tick-arcade/core";
import { freshSeed } from "../../../player/fresh-seed.ts";
import { Button } from "../../../ui/button.tsx";
import { type Closable, Dialog } from "../../../ui/dialog.tsx";
import { Group } from "../../../ui/group.tsx";
import { useWhileShown } from "../../../ui/showing.ts";
import { presentationOf } from "../../catalog.ts";
import { editorArtOf } from "../../drafts/art.ts";
import type { DraftLevel, DrawnGame } from "../../drafts/draft.ts";
import { readLevel } from "../../drafts/faults.ts";
import { Thumbnail } from "../../drafts/thumbnail.tsx";
import { makeLevel } from "../../ways/generated/make-level.ts";

const DIFFICULTIES = [1, 2, 3, 4, 5];

/** What was asked for last. Each new object asks for a new level, and the difficulty outlasts the dialog. */
const request = signal({ difficulty: 2 });

/** Where a new level is to go. */
export interface Destination {
  game: DrawnGame;
  rules?: RuleValues | undefined;
  /** Its place in the campaign, which sets its look. */
  index: number;
  onChoose(level: DraftLevel): void;
}

/** Shows generated levels, one at a time, until the author takes one. */
export function GeneratorDialog({ game, rules, index, onChoose, onClose }: Destination & Closable) {
  const { difficulty } = request.value;
  const outcome = useSignal<{ level?: DraftLevel; status: string }>();
  const { level, status = "Making and proving a level." } = outcome.value ?? {};

  useWhileShown(
    async (making) => {
      outcome.value = undefined;
      try {
        const { text, title } = await makeLevel(
          presentationOf(game),
          { seed: freshSeed(), difficulty, rules },
          making,
        );
        const made = readLevel(game, text, title).level;
        outcome.value = { level: made, status: `${made.name}, proved beatable.` };
      } catch (error) {
        if (!making.aborted) outcome.value = { status: (error as Error).message };
      }
    },
    [request.value],
  );

  const actions = (
    <>
      {/* Not `disabled`, which would take the focus away. */}
      <Button primary aria-disabled={!level || undefined} onPress={() => level && onChoose(level)}>
        Use it
      </Button>
      <Button repeats onPress={() => (request.value = { difficulty })}>
        Another
      </Button>
    </>
  );
  return (
    <Dialog
      title="A generated level"
      class="generator"
      actions={actions}
      onClose={onClose}
      closeWord="Cancel"
    >
      <Group class="difficulties" label="Difficulty">
        <span>Difficulty</span>
        {DIFFICULTIES.map((step) => (
          <Button
            label={`Difficulty ${step}`}
            aria-pressed={step === difficulty}
            onPress={() => (request.value = { difficulty: step })}
          >
            {step}
          </Button>
        ))}
      </Group>
      <div class="generated-level">
        {level && <Thumbnail art={editorArtOf(game)} drawing={level} index={index} />}
      </div>
      <p role="status">{status}</p>
    </Dialog>
  );
}
