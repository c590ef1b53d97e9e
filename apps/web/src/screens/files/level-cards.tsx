import "./files.css";
import type { ComponentChildren } from "preact";
import { Button, UserText } from "../../ui/index.ts";
import { type DraftLevel, type DrawnGame, levelTitle } from "../drafts/draft.ts";
import { Thumbnail } from "../drafts/thumbnail.tsx";

interface LevelCardsProps {
  game: DrawnGame;
  levels: readonly DraftLevel[];
  onChoose(index: number): void;
  /** Cards that come before the levels. */
  children?: ComponentChildren;
}

/** A picture of each level, under its name, to choose from. */
export function LevelCards({ game, levels, onChoose, children }: LevelCardsProps) {
  return (
    <ol class="level-cards cells">
      {children}
      {levels.map((level, index) => (
        <li>
          <Button
            text={
              <>
                {levels.length > 1 && level.name.trim() && `${index + 1}. `}
                <UserText text={levelTitle(level, index)} />
              </>
            }
            icon={<Thumbnail game={game} drawing={level} index={index} />}
            onPress={() => onChoose(index)}
          />
        </li>
      ))}
    </ol>
  );
}
