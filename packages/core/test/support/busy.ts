import { pacmen, peach, stars } from "@tick-arcade/core";
import { board, peachLevel } from "./play.ts";

const room = ["   K     G     P           F", " #%#*#^#%##  ###", "", "%  @    K   I  G K   P"];
const maze = ["a$%*D$& *", " # ## #$#", "$*  &  D*", "% # $ #* "];

/** Each game with levels in which random play spawns, kills, dies and changes tiles. */
export const busyGames = [
  ["peach", peach, { levels: [peachLevel(...room), peachLevel(...room.toReversed())] }],
  ["pacmen", pacmen, { levels: [board(maze, 12), board(["a * &$ *"])], rules: { doorOrder: "random" } }],
  ["stars", stars, {}],
];
