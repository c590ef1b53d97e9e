import { signal } from "@preact/signals";
import { connectedPads, type Pad } from "./pads.ts";

/** All that tells a pad from the others after a reload. The browser may give it another `index`. */
export type PadName = Pick<Pad, "index" | "model">;

/** Who has which pad. */
export interface PadSeats {
  first: PadName[];
  second?: PadName | undefined;
}

const seats = signal<PadSeats>({ first: [] });

const nameOf = ({ index, model }: PadName): PadName => ({ index, model });
const isSame = (a: PadName, b: PadName | undefined) => a.index === b?.index && a.model === b.model;

/** Who has which pad now, as data to save. */
export const padSeats = () => seats.value;

/** Gives each player the pads that they had. */
export function restorePadSeats(saved: PadSeats): void {
  seats.value = saved;
}

/** Makes a pad the second player's, or none. */
export function seatPad(pad: PadName | undefined): void {
  seats.value = { first: seats.value.first.filter((own) => !isSame(own, pad)), second: pad && nameOf(pad) };
}

/** Whether the first player has used a pad. Its model says so alone, unless both players have that model. */
function isFirsts(pad: Pad): boolean {
  const byModel = pad.model !== seats.value.second?.model;
  return seats.value.first.some((own) => (byModel ? own.model === pad.model : isSame(own, pad)));
}

/** The second player's pad, while it is connected, wherever the browser has put it. */
export function secondPad(pads = connectedPads()): Pad | undefined {
  const { second } = seats.value;
  return (
    pads.find((pad) => isSame(pad, second)) ??
    pads.find((pad) => pad.model === second?.model && !isFirsts(pad))
  );
}

/** Whose a pad is when the second player has one. While they lack it, the next new pad to be used is theirs. */
export function playerOfPad(pad: Pad, pads = connectedPads()): number {
  const second = secondPad(pads) ?? (isFirsts(pad) ? undefined : pad);
  if (second) seatPad(second);
  if (pad === second) return 1;
  seats.value = {
    ...seats.value,
    first: [nameOf(pad), ...seats.value.first.filter(({ index }) => index !== pad.index)],
  };
  return 0;
}
