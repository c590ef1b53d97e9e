import type { Result } from "../../storage/result.ts";
import { button } from "../../ui/button.ts";

export { survivalOf } from "./results.tsx";

/** The button that takes up a run. `way` names its way to play, if that says more than its level. */
export function continueButton(
  { level, category }: Result,
  resume: () => void,
  { way = `level ${level}`, primary = false } = {},
): HTMLElement {
  const isForTwo = category.players > 1;
  const attributes = { "aria-description": isForTwo ? "Two players" : undefined };
  return button(`Continue ${way}`, resume, { primary, icon: isForTwo ? "players" : "play", attributes });
}
