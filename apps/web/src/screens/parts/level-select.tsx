import { type GameDefinition, levelTitle } from "@tick-arcade/core";
import { useMemo } from "preact/hooks";
import { levelReached, rareFound } from "../../storage/progress.ts";
import { Actions, Button, classes, Dialog, Icon } from "../../ui/index.ts";
import { gameId } from "../catalog.ts";
import { rareCounts } from "./rare-pickups.ts";

interface LevelSelectProps {
  definition: GameDefinition;
  onChoose(level: number): void;
}

/** Offers each level that a run has reached, with what has been found in it, and shows the rest locked. */
export function LevelSelect({ definition, onChoose }: LevelSelectProps) {
  const reached = levelReached(gameId(definition));
  const titles = definition.campaign().map((level) => levelTitle(definition, level));
  const isTitled = titles.some(Boolean);
  const counts = useMemo(() => rareCounts(definition), [definition]);
  const hasRare = counts.some(Boolean);

  function levelButton(title: string, level: number) {
    const name = `${level} ${title}`.trim();
    if (level > reached) return <Button text={name} icon="lock" label={`Level ${name}, locked`} disabled />;
    const found = rareFound(gameId(definition), level);
    const finds = Array.from({ length: counts[level - 1] }, (_, place) => found[place] === true);
    const tally = finds.length > 0 ? `, ${finds.filter(Boolean).length} of ${finds.length} rare finds` : "";
    const marks = finds
      .map((isFound) => (isFound ? "found" : "missing"))
      .map((mark) => (
        <span class={mark}>
          <Icon name={mark} />
        </span>
      ));
    return (
      <Button
        text={name}
        label={`Level ${name}${tally}`}
        primary={level === reached}
        closes
        onPress={() => onChoose(level)}
      >
        {tally && <span class="finds">{marks}</span>}
      </Button>
    );
  }

  return (
    <Dialog title="Levels" class={isTitled ? "wide" : ""}>
      <div class={classes("levels cells", isTitled && "titled", hasRare && "with-finds")}>
        {titles.map((title, index) => levelButton(title, index + 1))}
      </div>
      <p class="muted">
        Reach a level to unlock it.{hasRare && " A hollow mark is a rare find that is still out there."}
      </p>
      <Actions>
        <Button text="Back" icon="back" back closes />
      </Actions>
    </Dialog>
  );
}
