import { createGame, type Game, type GameDefinition } from "@tick-arcade/core";

/** Whether each rare pickup of the level in play has been taken. A game that has any lists them in its status's `rare`. */
export function rareTaken({ status }: Game): boolean[] {
  return "rare" in status && Array.isArray(status.rare) ? status.rare.map(Boolean) : [];
}

/** How many rare pickups each level of a game's campaign has. */
export function rareCounts(definition: GameDefinition): number[] {
  return definition.campaign().map((level) => rareTaken(createGame(definition, { levels: [level] })).length);
}
