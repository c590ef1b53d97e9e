import * as v from "valibot";
import { ramp } from "../../art/grid.ts";
import { colour } from "../../art/palette.ts";
import type { Backdrop } from "../../art/scenery/backdrop.ts";
import type { Layers, Weather } from "../../art/scenery/layers.ts";
import { places } from "../../art/scenery/places.ts";
import { checked, colourName, Flag, fields, listOf, maybe, number, shades, whole } from "./checks.ts";
import { type Files, isAddress } from "./media.ts";
import { framesOf, inFull, readArt } from "./read-art.ts";

const Place = v.picklist(Object.keys(places) as (keyof typeof places)[]);
const share = (usual: number) => v.optional(number(0, 1), usual);
const speed = (usual: number) => v.optional(number(-1000, 1000), usual);
const tint = maybe((name) => colour(colourName(name)));
const Count = whole(1, 200);

const readOrb = (orb: unknown) =>
  fields({ colour: colourName, x: share(0.75), y: share(0.25), radius: share(0.06) }, orb);

function readLayer(entry: unknown, files: Files): Layers["layers"][number] | Weather {
  const layer = inFull(entry);
  if ("sky" in layer) {
    const sky = fields({ sky: shades(), stars: v.optional(whole(0, 2000), 0), orb: maybe(readOrb) }, layer);
    return { ...sky, seed: 1 };
  }
  if ("weather" in layer) {
    const { weather, ...rest } = fields(
      {
        weather: (art) => readArt(art, files, {}).frames,
        count: v.optional(Count, 20),
        scroll: share(0.8),
        drift: speed(0),
        fall: speed(20),
      },
      layer,
    );
    return { ...rest, shapes: weather };
  }
  const sliding = { scroll: share(0.3), drift: speed(0), count: v.optional(Count) };
  if (!("hills" in layer)) {
    const { frames, ...rest } = readArt(layer, files, { ...sliding, height: share(0), spread: share(0) });
    return { ...rest, shapes: frames };
  }
  const { standing = [], ...hills } = fields(
    {
      ...sliding,
      hills: (colours) => ramp(shades()(colours)),
      height: share(0.3),
      swell: share(0.05),
      peaks: Flag,
      light: tint,
      snow: tint,
      standing: framesOf(files),
    },
    layer,
  );
  return { ...hills, shapes: standing, count: standing.length > 0 ? (hills.count ?? 10) : 0 };
}

/** Reads a backdrop: the name of one of the arcade's places, a PNG, or a list of layers. */
export function readBackdrop(entry: unknown, files: Files): Backdrop {
  if (typeof entry === "string" && !isAddress(entry)) return places[checked(Place, entry)];
  const read = (layer: unknown) => readLayer(layer, files);
  const all = Array.isArray(entry) ? listOf(read)(entry) : [read(entry)];
  return {
    layers: all.flatMap((layer) => ("fall" in layer ? [] : layer)),
    weather: all.filter((layer) => "fall" in layer),
  };
}
