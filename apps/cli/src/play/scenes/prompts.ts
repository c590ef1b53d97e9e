import { type Game, isFinal, levelTitle, promptOf } from "@tick-arcade/core";
import { counted } from "../../common/text.ts";

/** What a panel says of a game that is paused, waits at a prompt, or was `ended`. */
export function panelOf(game: Game, name = "", ended = false): { title: string; lines: string[] } {
  const { definition, options, phase } = game;
  const { title, text, lives, score, level } = promptOf(game, { ended });
  const points = counted(score, "point");
  if (ended || isFinal(phase))
    return { title, lines: [text, name ? `${name} scored ${points}` : `Final score: ${points}`] };
  const named = levelTitle(definition, options.levels[level - 1]);
  const levelLine = named ? `Level ${level}: ${named}` : "";
  if (phase === "playing") return { title, lines: [text, levelLine] };
  const standing = `${points}, ${lives} ${lives === 1 ? "life" : "lives"} left`;
  return { title, lines: [text, standing, levelLine && `Next: ${levelLine}`] };
}
