import { type GameDefinition, manualOf } from "@tick-arcade/core";
import { type Presentation, present } from "../presentation.ts";
import { type Files, fetchFiles, type Media } from "./media.ts";
import { refuseFalseKeys } from "./states.ts";
import { withMedia } from "./with-media.ts";

export type { Media } from "./media.ts";

/** A shipped game's module: it exports a presentation, or a definition and media as one from outside does. */
export interface GameModule extends Media {
  readonly default: Presentation | GameDefinition;
}

function presentMedia(
  definition: GameDefinition,
  media: Media,
  files: Files,
  shipped?: Presentation,
): Presentation {
  const bindings = shipped?.controls.map(({ action, label: _, ...binding }) => [action, binding]);
  const own = {
    hasBots: !definition.endless,
    ...shipped,
    ...withMedia(definition, media, files, shipped),
    definition,
  };
  refuseFalseKeys(definition, Object.keys(media.art ?? {}));
  return present(own, Object.fromEntries(bindings ?? []));
}

/**
 * How a shipped game is shown. Its media name no file, so there is nothing to wait for. They take a while to read, which
 * is put off until a picture or a sound is asked for.
 */
export function presentShipped({ default: game, ...media }: GameModule): Presentation {
  if ("look" in game) return game;
  let whole: Presentation | undefined;
  const unread = { definition: game, manual: manualOf(game), accent: Object(media.look).accent };
  for (const name of ["look", "pictures", "sounds", "tune", "cast", "hasBots", "controls"] as const) {
    function get() {
      whole ??= presentMedia(game as GameDefinition, media, new Map());
      return whole[name];
    }
    Object.defineProperty(unread, name, { get, enumerable: true });
  }
  return unread as Presentation;
}

/**
 * How a game from outside is shown. For a mod, `shipped` is the game that it is made from.
 * What cannot be read is an error that names its place.
 */
export async function presentationFor(
  definition: GameDefinition,
  media: Media = {},
  shipped?: Presentation,
): Promise<Presentation> {
  return presentMedia(definition, media, await fetchFiles(media), shipped);
}
