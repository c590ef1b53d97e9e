import type { EntityView } from "@tick-arcade/core";
import * as v from "valibot";
import { type Bitmap, resized, type Size, turned } from "../../art/bitmap.ts";
import { labelledShape } from "../../art/labelled-shape.ts";
import { colour } from "../../art/palette.ts";
import { TILE_PIXELS } from "../../art/terrain/sides.ts";
import type { Actor, ByState, Look, Moment, Part } from "../look/look.ts";
import { flickering, frameOf, isDown } from "../look/parts.ts";
import { Flag, fields, maybe, Offset } from "./checks.ts";
import type { Files } from "./media.ts";
import { inFull, readArt, readColours } from "./read-art.ts";
import { readBurst } from "./read-reactions.ts";
import { watchForSlips } from "./states.ts";

/** Art that is this many times too large or too small for its box is resized. Nearer than that, it overhangs as drawn. */
const TOLERANCE = 1.5;

/** The size of a tile, and of still pictures. */
export const CELL: Size = { width: TILE_PIXELS, height: TILE_PIXELS };

/** A picture at about the size of a box: enlarged by a whole factor, or shrunk to fit. */
export function fitted(picture: Bitmap, box: Size): Bitmap {
  const ratio = Math.min(box.width / picture.width, box.height / picture.height);
  const factor = ratio >= TOLERANCE ? Math.round(ratio) : ratio < 1 / TOLERANCE ? ratio : 1;
  return factor === 1 ? picture : resized(picture, picture.width * factor, picture.height * factor);
}

/** A kind, as far as drawing it goes. */
export interface KindRow {
  readonly kind: string;
  readonly tags: readonly string[];
}

/** Reads an entry of `art` for a kind: a sprite, or a change to whichever sprite shows. */
export function readSprite(entry: unknown, files: Files) {
  const given = inFull(entry);
  const changes = { swap: maybe(readSwap), flickers: Flag, trail: maybe((burst) => readBurst(burst, files)) };
  const isChange =
    !("pixels" in given || "image" in given) && Object.keys(changes).some((name) => name in given);
  const anchor = v.optional(v.picklist(["feet", "centre"]));
  const placing = { offset: Offset, anchor, upright: Flag, behind: Flag, countdown: Flag };
  const drawing = isChange ? undefined : readArt(given, files, { ...changes, ...placing }, () => true);
  const { swap, flickers, trail } = drawing ?? fields(changes, given);
  return { drawing, swap, flickers, trail };
}

function readSwap(table: unknown): Map<number, number> {
  return new Map(Object.entries(readColours(table)).map(([from, to]) => [colour(from), to]));
}

/** An entry of `art` for a kind, as read. */
export type Sprite = ReturnType<typeof readSprite>;

/** How much a word of a key counts if it is true of an entity now, and 0 if it is not. The weightiest key is shown. */
function weightOf(word: string, entity: EntityView, moment: Moment): number {
  if (entity.player >= 0) {
    const { phase } = moment.status;
    if (word === "player2") return entity.player === 1 ? 16 : 0;
    if (word === "down" && isDown(entity, moment)) return 4;
    if (word === "won" && (phase === "won" || phase === "level-complete")) return 4;
  }
  if (word === entity.state) return 2;
  return word === entity.variant ? 1 : 0;
}

/**
 * Draws a kind with its author's art; failing that as `usual` does, or as a labelled shape. After the kind, a key has
 * words that must all be true of the entity. With a plus in it, its sprite is drawn as well as the kind's own.
 */
export function actorFor(
  { kind, tags }: KindRow,
  art: ReadonlyMap<string, Sprite>,
  {
    density,
    seenFrom,
    trueSize,
    powers,
  }: Pick<Look, "density" | "seenFrom"> & { trueSize: boolean; powers: readonly string[] },
  usual: Actor | undefined,
): Actor {
  const entries = [...art].flatMap(([key, sprite]) => {
    const [name, ...words] = key.split(/[:+]/);
    return name === kind ? [{ words, sprite, isExtra: key.includes("+") }] : [];
  });
  type Entry = (typeof entries)[number];

  /** Below 0 if the entry does not apply. */
  function fitOf({ words }: Entry, entity: EntityView, moment: Moment): number {
    let sum = 0;
    for (const word of words) {
      const isHeld = entity.player >= 0 && powers.includes(word) && moment.holds(word);
      const weight = isHeld ? 8 : weightOf(word, entity, moment);
      if (weight === 0) return -1;
      sum += weight;
    }
    return sum;
  }

  function bestOf(among: readonly Entry[]): ByState<Entry | undefined> {
    return (entity, moment) => {
      let [best, most]: [Entry | undefined, number] = [undefined, -1];
      for (const entry of among) {
        const fit = fitOf(entry, entity, moment);
        if (fit > most) [best, most] = [entry, fit];
      }
      return best;
    };
  }

  const drawn = entries.flatMap((entry) =>
    entry.sprite.drawing ? { ...entry, ...entry.sprite.drawing } : [],
  );
  const own = drawn.filter(({ isExtra }) => !isExtra);
  const shown = bestOf(own);
  const swapOf = bestOf(entries.filter(({ sprite }) => sprite.swap));
  const trailOf = bestOf(entries.filter(({ sprite }) => sprite.trail));
  const flickerOf = bestOf(entries.filter(({ sprite }) => sprite.flickers));
  const opacity = flickering((entity, moment) => flickerOf(entity, moment) !== undefined);
  const noteState = watchForSlips(
    kind,
    entries.flatMap(({ words }) => words),
  );
  const boxOf = ({ width, height }: EntityView) => ({ width: width * density, height: height * density });

  function partFor(entry: (typeof drawn)[number]): Part {
    const { frames, frameMs, countdown, offset, anchor, upright } = entry;
    const made = new Map<string, Bitmap[]>();
    function framesFor(entity: EntityView, moment: Moment): readonly Bitmap[] {
      const change = entry.isExtra ? undefined : swapOf(entity, moment);
      const isResized = !trueSize && !entry.isExtra;
      if (!change && !isResized) return frames;
      const key = `${change?.words} ${entity.width} ${entity.height}`;
      const known =
        made.get(key) ??
        frames.map((frame) => {
          const swapped = {
            ...frame,
            pixels: frame.pixels.map((pixel) => change?.sprite.swap?.get(pixel) ?? pixel),
          };
          return isResized ? fitted(swapped, boxOf(entity)) : swapped;
        });
      made.set(key, known);
      return known;
    }
    function picture(entity: EntityView, moment: Moment): Bitmap | undefined {
      if (fitOf(entry, entity, moment) < 0 || !(entry.isExtra || shown(entity, moment) === entry))
        return undefined;
      const all = framesFor(entity, moment);
      if (!countdown) return frameOf(all, frameMs, entity, moment);
      const framesLeft = Math.floor((entity.timer * 1000) / moment.ticksPerSecond / frameMs);
      return all[Math.max(0, all.length - 1 - framesLeft)];
    }
    return { picture, offset, anchor, upright, opacity };
  }

  const labels = new Map<string, Bitmap>();
  function label(entity: EntityView): Bitmap {
    const key = `${entity.width} ${entity.height}`;
    const shape = labels.get(key) ?? labelledShape(kind, boxOf(entity), tags);
    labels.set(key, shape);
    return shape;
  }
  const fallback = (usual?.parts ?? [{ picture: label, upright: true }]).map(
    (each: Part): Part => ({
      ...each,
      picture(entity, moment) {
        noteState(entity.state);
        return shown(entity, moment) ? undefined : each.picture(entity, moment);
      },
      opacity: (entity, moment) => Math.min(opacity(entity, moment), each.opacity?.(entity, moment) ?? 1),
    }),
  );
  const extras = (areBehind: boolean) =>
    drawn.filter(({ isExtra, behind }) => isExtra && behind === areBehind).map(partFor);
  const first = own.find(({ words }) => words.length === 0)?.frames[0];
  return {
    anchor: usual?.anchor ?? (seenFrom === "side" ? "feet" : "centre"),
    parts: [...extras(true), ...own.map(partFor), ...fallback, ...extras(false)],
    trail: (entity, moment) => trailOf(entity, moment)?.sprite.trail ?? usual?.trail?.(entity, moment),
    remains: first ? turned(trueSize ? first : fitted(first, CELL), 2) : usual?.remains,
  };
}
