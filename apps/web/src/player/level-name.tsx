import { type Game, levelTitle } from "@tick-arcade/core";
import { UserText } from "../ui/index.ts";

/** A line with the title of one of a game's levels, if it has one. By default its number leads. */
export function LevelName({ game, level, lead }: { game: Game; level: number; lead?: string }) {
  const title = levelTitle(game.definition, game.options.levels[level - 1]);
  if (!title) return null;
  return (
    <p class="level-name">
      {lead ?? `Level ${level}`}: <UserText text={title} />
    </p>
  );
}
