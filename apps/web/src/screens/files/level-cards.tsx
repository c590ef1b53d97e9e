import "./files.css";
import type { ComponentChildren } from "preact";
import { Button } from "../../ui/button.tsx";
import { UserText } from "../../ui/user-text.tsx";
import { editorArtOf } from "../drafts/art.ts";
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
  const art = editorArtOf(game);
  return (
    <ol class="level-cards">
      {children}
      {levels.map((level, index) => (
        <li>
          <Button
            icon={<Thumbnail art={art} drawing={level} index={index} />}
            onPress={() => onChoose(index)}
          >
            {levels.length > 1 && level.name.trim() && `${index + 1}. `}
            <UserText>{levelTitle(level, index)}</UserText>
          </Button>
        </li>
      ))}
    </ol>
  );
}
