import type { Bitmap } from "./bitmap.ts";
import { crosshair, heart } from "./particles.ts";

/** A game's still pictures, by entity kind, `kind:state`, `kind:variant`, tile name or icon name. */
export type Gallery = Readonly<Record<string, Bitmap>>;

/** The icons that every game has. */
export const icons: Gallery = { life: heart, crosshair };

/** A picture for each `kind:state`, and the first of them for the kind itself. */
export function statesOf(kind: string, states: Readonly<Record<string, readonly Bitmap[]>>): Gallery {
  return Object.fromEntries([
    [kind, Object.values(states)[0][0]],
    ...Object.entries(states).map(([state, [still]]) => [`${kind}:${state}`, still]),
  ]);
}
