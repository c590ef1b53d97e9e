import type { Level } from "../engine/blueprint.ts";

/** The title in a level's file, or "". Replays carry no titles, so a shipped level is known by its text too. */
export function levelTitle(definition: { campaign(): readonly Level[] }, level: Level | undefined): string {
  return level?.title || definition.campaign().find(({ text }) => text === level?.text)?.title || "";
}

/** Gives a level that was just parsed a title. It is not enumerable: a level is the same level under any title. */
export function withTitle<L extends Level>(level: L, title: string | undefined): L {
  return title ? Object.defineProperty(level, "title", { value: title, configurable: true }) : level;
}
