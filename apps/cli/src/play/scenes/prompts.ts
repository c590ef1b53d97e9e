import { type Game, isFinal, type Phase } from "@tick-arcade/core";
import { counted } from "../../common/text.ts";

const TITLES: Readonly<Record<Phase, string>> = {
  playing: "",
  "life-lost": "You lost a life",
  "time-up": "Time is up",
  "level-complete": "Level complete",
  won: "You won!",
  "game-over": "Game over",
};

/** What to tell a player whose game has stopped. */
export function promptOf({ phase, lives, score }: Game, name = ""): { title: string; lines: string[] } {
  const points = counted(score, "point");
  const result = name === "" ? `Final score: ${points}` : `${name} scored ${points}`;
  return {
    title: TITLES[phase],
    lines: [isFinal(phase) ? result : `${points}, ${lives} ${lives === 1 ? "life" : "lives"} left`],
  };
}
