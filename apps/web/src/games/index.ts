import type { GameDefinition } from "@tick-arcade/core";
import { pacmenPresentation } from "./pacmen.ts";
import { peachPresentation } from "./peach.ts";
import type { Presentation } from "./presentation.ts";
import { starsPresentation } from "./stars.ts";

/** The arcade's games, in the order of the home page. */
export const presentations: readonly Presentation[] = [
  peachPresentation,
  pacmenPresentation,
  starsPresentation,
];

/** How a game is shown. */
export function presentationOf({ name }: Pick<GameDefinition, "name">): Presentation {
  const found = presentations.find(({ definition }) => definition.name === name);
  if (!found) throw new Error(`This arcade has no game called "${name}".`);
  return found;
}
