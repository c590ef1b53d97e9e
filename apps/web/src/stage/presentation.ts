import { type GameDefinition, type Manual, manualOf } from "@tick-arcade/core";
import type { Gallery } from "../art/gallery.ts";
import type { Effects } from "../audio/effects/effect.ts";
import type { Music } from "../audio/music/music.ts";
import type { Control } from "../input/actions.ts";
import { defaultControls, type OwnBindings } from "../input/default-controls.ts";
import type { Look } from "./look/look.ts";

/** Everything in which one game's screens differ from another's. */
export interface Presentation {
  definition: GameDefinition;
  /** For a game from outside: a module whose default export is the definition, for workers to import. */
  moduleUrl?: string;
  look: Look;
  /** Still pictures, for menus, help and the editor. */
  pictures: Gallery;
  /** By event type, or `type:kind`. The events that every game has need none. */
  sounds: Effects;
  /** For levels whose theme has no music of its own. */
  tune: Music | undefined;
  /** A CSS colour. */
  accent: string;
  /** The pictures that parade on the title screen, the hero first. */
  cast: readonly string[];
  /** Whether the expert and the partner bot can play it. They play any game that has an end. */
  hasBots?: boolean;
  /** Whether Restart is in the status bar as well as in the pause menu. */
  restartInBar?: boolean;
  /** Under the default rules, for one player. A run has its own: `manualOf(game)`. */
  manual: Manual;
  controls: readonly Control[];
}

/** Completes a game's presentation from its manual. */
export function present(
  own: Omit<Presentation, "manual" | "controls">,
  bindings?: OwnBindings,
): Presentation {
  const manual = manualOf(own.definition);
  return { ...own, manual, controls: defaultControls(manual.controls, bindings) };
}
