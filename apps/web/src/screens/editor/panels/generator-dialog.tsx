import { signal, useSignal } from "@preact/signals";
import type { RuleValues } from "@tick-arcade/core";
import { freshSeed } from "../../../player/fresh-seed.ts";
import { Actions, Button, Dialog, Group, useWhileShown } from "../../../ui/index.ts";
import { presentationOf } from "../../catalog.ts";
import type { DraftLevel, DrawnGame } from "../../drafts/draft.ts";
import { readLevel } from "../../drafts/faults.ts";
import { Thumbnail } from "../../drafts/thumbnail.tsx";
import { DIFFICULTIES } from "../../ways/generated/has-generator.ts";
import { makeLevel } from "../../ways/generated/make-level.ts";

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
export function GeneratorDialog({ game, rules, index, onChoose }: Destination) {
  const { difficulty } = request.value;
  const outcome = useSignal<{ level?: DraftLevel; status: string }>();
  const { level, status = "Making and proving a level." } = outcome.value ?? {};

  async function make(making: AbortSignal): Promise<void> {
    outcome.value = undefined;
    try {
      const recipe = { seed: freshSeed(), difficulty, rules };
      const { text, title } = await makeLevel(presentationOf(game), recipe, making);
      const made = readLevel(game, text, title).level;
      outcome.value = { level: made, status: `${made.name}, proved beatable.` };
    } catch (error) {
      if (!making.aborted) outcome.value = { status: (error as Error).message };
    }
  }
  useWhileShown(make, [request.value]);

  return (
    <Dialog title="A generated level" class="generator" closeWord="Cancel">
      <Group class="difficulties centred" label="Difficulty">
        <span>Difficulty</span>
        {DIFFICULTIES.map((step) => (
          <Button
            text={step}
            label={`Difficulty ${step}`}
            aria-pressed={step === difficulty}
            onPress={() => (request.value = { difficulty: step })}
          />
        ))}
      </Group>
      <div class="generated-level">{level && <Thumbnail game={game} drawing={level} index={index} />}</div>
      <p role="status">{status}</p>
      <Actions>
        {/* Not `disabled`, which would take the focus away. */}
        <Button
          text="Use it"
          primary
          aria-disabled={!level || undefined}
          onPress={() => level && onChoose(level)}
        />
        <Button text="Another" repeats onPress={() => (request.value = { difficulty })} />
      </Actions>
    </Dialog>
  );
}
