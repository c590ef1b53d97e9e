import { type GameDefinition, levelTitle } from "@tick-arcade/core";
import { useMemo } from "preact/hooks";
import { levelReached, rareFound } from "../../storage/progress.ts";
import { Button } from "../../ui/button.tsx";
import { type Closable, closing, Dialog } from "../../ui/dialog.tsx";
import { PixelIcon } from "../../ui/icon.tsx";
import { gameId } from "../catalog.ts";
import { rareCounts } from "./rare-pickups.ts";

const FOUND = "....#... ...##... ...##... ..####.. .######. .######. .######. ..####..";
const NOT_FOUND = "....#... ...##... ...##... ..#..#.. .#....#. .#....#. .#....#. ..####..";

interface LevelSelectProps extends Closable {
  definition: GameDefinition;
  onChoose(level: number): void;
}

/** A mark for each rare pickup, in the order that the level has them. The button's label says the same. */
function Finds({ finds }: { finds: readonly boolean[] }) {
  return (
    <span class="finds">
      {finds.map((isFound, place) => (
        <span key={place} class={isFound ? "found" : "missing"}>
          <PixelIcon bitmap={isFound ? FOUND : NOT_FOUND} />
        </span>
      ))}
    </span>
  );
}

/** Offers each level that a run has reached, with what has been found in it, and shows the rest locked. */
export function LevelSelect({ definition, onChoose, onClose }: LevelSelectProps) {
  const reached = levelReached(gameId(definition));
  const titles = definition.campaign().map((level) => levelTitle(definition, level));
  const isTitled = titles.some(Boolean);
  const counts = useMemo(() => rareCounts(definition), [definition]);
  const hasRare = counts.some(Boolean);

  function levelButton(title: string, level: number) {
    const isLocked = level > reached;
    const name = `${level} ${title}`.trim();
    const found = rareFound(gameId(definition), level);
    const finds = Array.from(
      { length: isLocked ? 0 : counts[level - 1] },
      (_, place) => found[place] === true,
    );
    const tally = finds.length > 0 ? `, ${finds.filter(Boolean).length} of ${finds.length} rare finds` : "";
    return (
      <Button
        after={finds.length > 0 && <Finds finds={finds} />}
        icon={isLocked ? "lock" : undefined}
        label={`Level ${name}${isLocked ? ", locked" : tally}`}
        primary={level === reached}
        disabled={isLocked}
        onPress={closing(onClose, () => onChoose(level))}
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
      <div class={["levels", isTitled && "titled", hasRare && "with-finds"].filter(Boolean).join(" ")}>
        {titles.map((title, index) => levelButton(title, index + 1))}
      </div>
      <p class="muted">
        Reach a level to unlock it.{hasRare && " A hollow mark is a rare find that is still out there."}
      </p>
    </Dialog>
  );
}
