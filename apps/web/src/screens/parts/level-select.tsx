import { type GameDefinition, levelTitle } from "@tick-arcade/core";
import { levelReached } from "../../storage/progress.ts";
import { Button } from "../../ui/button.tsx";
import { type Closable, Dialog } from "../../ui/dialog.tsx";
import { gameId } from "../catalog.ts";

interface LevelSelectProps extends Closable {
  definition: GameDefinition;
  onChoose(level: number): void;
}

/** Offers each level that a run has reached, and shows the rest locked. */
export function LevelSelect({ definition, onChoose, onClose }: LevelSelectProps) {
  const reached = levelReached(gameId(definition));
  const titles = definition.campaign().map((level) => levelTitle(definition, level));
  const isTitled = titles.some(Boolean);

  function levelButton(title: string, level: number) {
    const isLocked = level > reached;
    const name = `${level} ${title}`.trim();
    return (
      <Button
        icon={isLocked ? "lock" : undefined}
        label={`Level ${name}${isLocked ? ", locked" : ""}`}
        primary={level === reached}
        disabled={isLocked}
        onPress={() => {
          onClose();
          onChoose(level);
        }}
      >
        {name}
      </Button>
    );
  }

  return (
    <Dialog
      title="Levels"
      class={isTitled ? "wide" : ""}
      actions={
        <Button back icon="back" onPress={onClose}>
          Back
        </Button>
      }
    >
      <div class={isTitled ? "levels titled" : "levels"}>
        {titles.map((title, index) => levelButton(title, index + 1))}
      </div>
      <p class="muted">Reach a level to unlock it.</p>
    </Dialog>
  );
}
