import { signal } from "@preact/signals";
import type { GameDefinition } from "@tick-arcade/core";
import type { Partner } from "../../input/two-players.ts";
import { playersDialog, playersLabel } from "../../player/players-dialog.ts";
import type { Presentation } from "../../stage/presentation.ts";
import { button } from "../../ui/button.ts";
import { openDialog } from "../../ui/dialog.ts";
import { setText } from "../../ui/dom.ts";
import { follow } from "../../ui/follow.ts";
import { presentationOf } from "../catalog.ts";
import { controlsOf } from "./chosen-keys.ts";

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

/** The button that says who plays, and lets a second player join. */
export function playersButton(presentation: Presentation, signal: AbortSignal): HTMLElement {
  const label = () => playersLabel(partnerFor(presentation));
  const element = button(label(), open, { icon: "players" });
  function open(): void {
    const dialog = playersDialog({
      presentation,
      partner: partnerFor(presentation),
      controls: (partner) => controlsOf(presentation, partner),
      choose: choosePartner,
    });
    openDialog({ ...dialog, signal });
  }
  follow(label, (text) => setText(element.lastElementChild as HTMLElement, text), signal);
  return element;
}
