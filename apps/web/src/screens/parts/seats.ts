import { signal } from "@preact/signals";
import type { GameDefinition } from "@tick-arcade/core";
import type { Partner } from "../../input/two-players.ts";
import type { Presentation } from "../../stage/presentation.ts";
import { presentationOf } from "../catalog.ts";

const joined = signal<Partner>();

/** Seats a second player for the runs that start from now on, in this tab. */
export function choosePartner(partner: Partner | undefined): void {
  joined.value = partner;
}

/** What works the second player of a new run, if one has joined and can play this game. */
export function partnerFor({ definition, hasBots }: Presentation): Partner | undefined {
  const canPlay = (definition.maxPlayers ?? 1) > 1 && (joined.value !== "bot" || hasBots);
  return canPlay ? joined.value : undefined;
}

/** How many play a new run of this game. */
export function playersFor(definition: GameDefinition): number {
  return partnerFor(presentationOf(definition)) ? 2 : 1;
}
