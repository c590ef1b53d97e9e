import type { GameDefinition } from "@tick-arcade/core";
import { type Bitmap, layered, stamp } from "../../art/bitmap.ts";
import { type Gallery, icons } from "../../art/gallery.ts";
import { labelledShape } from "../../art/labelled-shape.ts";
import { TILE_PIXELS } from "../../art/terrain/sides.ts";
import type { TileArt } from "../../art/terrain/theme.ts";
import type { Look } from "../look/look.ts";
import type { Presentation } from "../presentation.ts";
import { actorFor, CELL, fitted, type KindRow, readSprite, type Sprite } from "./actors.ts";
import { at, entriesOf, tableIn } from "./checks.ts";
import type { Files, Media } from "./media.ts";
import { plainLook } from "./plain-look.ts";
import { readSound } from "./read-audio.ts";
import { type OwnLook, readLook } from "./read-look.ts";
import { readTile, type TileOver } from "./tiles.ts";

type SightsAndSounds = Pick<Presentation, "look" | "pictures" | "sounds" | "tune" | "accent" | "cast">;
type Sprites = ReadonlyMap<string, Sprite>;
type Tiles = ReadonlyMap<string, TileOver>;

const ACCENT = "#9bdb5a";
const LARGEST_CAST = 5;

/** One row for each kind, the player's first. In a game without tags, that is the first kind. */
function kindsOf({ prefabs }: GameDefinition): KindRow[] {
  const player = prefabs.find(({ tags }) => tags.includes("player")) ?? prefabs[0];
  const rows = [{ kind: player.kind, tags: ["player"] }, ...prefabs];
  return rows.filter(({ kind }, index) => rows.findIndex((row) => row.kind === kind) === index);
}

/** An actor for every kind, with the player's in front, and the author's art in place of the base's. */
function actorsOf(
  definition: GameDefinition,
  base: Look,
  sprites: Sprites,
  trueSize: boolean,
): Look["actors"] {
  const [player, ...others] = kindsOf(definition);
  const actors = { ...base.actors };
  const setting = { ...base, trueSize, powers: definition.powers.map(({ name }) => name) };
  const hasArt = (kind: string) => [...sprites.keys()].some((name) => name.split(/[:+]/)[0] === kind);
  for (const row of [...others, player]) {
    const usual = base.actors[row.kind];
    if (!usual || hasArt(row.kind)) actors[row.kind] = actorFor(row, sprites, setting, usual);
  }
  const { [player.kind]: inFront, ...behind } = actors;
  return { ...behind, [player.kind]: inFront };
}

/** A theme for each level. What the author's theme leaves out is as the rest of the look has it, or else as the base. */
function themesOf(definition: GameDefinition, base: Look, own: OwnLook, art: Tiles): Look["themes"] {
  const [empty] = definition.tiles.names;
  const plain = plainLook(definition, base.seenFrom).themes[0].tiles;
  function themeOver(under: Look["themes"][number], given?: NonNullable<OwnLook["themes"]>[number]) {
    const drawn = new Map([...art, ...(given?.tiles ?? [])]);
    const floor =
      base.seenFrom === "above" ? (drawn.get(empty)?.(undefined) ?? under.tiles[empty]) : undefined;
    // A mod's tile that has no art is a labelled shape.
    const added = definition.tiles.names.filter((name) => name !== empty && !under.tiles[name]);
    const decor = given?.decor ?? own.decor;
    const tiles: Record<string, TileArt> = {
      ...Object.fromEntries(added.map((name) => [name, plain[name]])),
      ...under.tiles,
      ...Object.fromEntries([...drawn].map(([name, over]) => [name, over(floor)])),
      ...(decor && { [empty]: decor }),
    };
    return {
      scenery: given?.backdrop ?? own.backdrop ?? under.scenery,
      music: given?.music ?? (own.music ? undefined : under.music),
      hasOpenSky: (own.camera ?? base.camera)?.beyond === 0,
      tiles,
    };
  }
  if (own.themes) {
    return own.themes.flatMap((given, index) =>
      Array(given.levels).fill(themeOver(base.themes[index % base.themes.length], given)),
    );
  }
  const made = new Map([...new Set(base.themes)].map((theme) => [theme, themeOver(theme)]));
  return base.themes.flatMap((theme) => made.get(theme) ?? []);
}

function stillOfTile({ paint, moving }: TileArt): Bitmap {
  const still = layered([paint(0, 0), 0, 0]);
  const top = moving?.frames[0];
  if (top) stamp(still, top, (still.width - top.width) >> 1, (still.height - top.height) >> 1);
  return still;
}

/** A still of each kind and tile. Those of the `shipped` game stay, but for what the author has drawn. */
function picturesOf(
  kinds: KindRow[],
  look: Look,
  own: OwnLook,
  sprites: Sprites,
  art: Tiles,
  shipped?: Gallery,
): Gallery {
  const tiles = Object.entries(look.themes[0].tiles).map(
    ([name, tile]) => [name, stillOfTile(tile)] as const,
  );
  const isRedrawn = ([name]: (typeof tiles)[number]) => art.has(name) || own.themes?.[0].tiles.has(name);
  const stills = [...sprites].flatMap(([name, { drawing }]) =>
    drawing ? [[name, own.trueSize ? drawing.frames[0] : fitted(drawing.frames[0], CELL)] as const] : [],
  );
  const drawn: Gallery = Object.fromEntries(stills);
  const [{ kind: hero }] = kinds;
  const first = drawn[hero] ?? shipped?.["player:0"] ?? labelledShape(hero, CELL, ["player"]);
  return {
    ...icons,
    ...Object.fromEntries(tiles),
    ...Object.fromEntries(kinds.map(({ kind, tags }) => [kind, labelledShape(kind, CELL, tags)])),
    ...shipped,
    "player:0": first,
    "player:1": drawn[`${hero}:player2`] ?? drawn[hero] ?? shipped?.["player:1"] ?? first,
    ...Object.fromEntries(tiles.filter(isRedrawn)),
    ...drawn,
  };
}

/**
 * What a game looks and sounds like: its author's `media`, over the `shipped` game that it is made from, if any.
 * `files` are those that the media name. A mistake is an error that names its place.
 */
export function withMedia(
  definition: GameDefinition,
  media: Media,
  files: Files,
  shipped: SightsAndSounds | undefined,
): SightsAndSounds {
  const { tiles, subPixels, events, powers } = definition;
  const kinds = kindsOf(definition);
  const names = kinds.map(({ kind }) => kind);
  const side = shipped ? (tiles.cellSize / subPixels) * shipped.look.density : TILE_PIXELS;
  const context = { tiles, side, files, trueSize: Object(media.look).trueSize === true };
  const own = at("look", () => readLook(media.look, definition, context, shipped?.look.camera));
  const [sprites, tileArt] = [new Map<string, Sprite>(), new Map<string, TileOver>()];
  function readEntry(entry: unknown, name: string): void {
    // A kind and a tile may share a name, as a thing does that is a tile until it moves.
    if (tiles.names.includes(name)) tileArt.set(name, readTile(entry, name, context));
    if (!tiles.names.includes(name) || names.includes(name)) sprites.set(name, readSprite(entry, files));
  }
  const tableOf = (name: "art" | "sounds") => at(name, () => tableIn(media[name] ?? {}));
  const drawable = [...names, ...tiles.names, ...powers.map(({ name }) => `power:${name}`)];
  entriesOf(tableOf("art"), drawable, readEntry, (name) => `art "${name}"`);
  const sounds = entriesOf(
    tableOf("sounds"),
    events,
    (entry) => readSound(entry, files),
    (name) => `sound "${name}"`,
  );

  const usual = shipped?.look ?? plainLook(definition, own.seenFrom);
  const base = { ...usual, seenFrom: own.seenFrom ?? usual.seenFrom };
  if (base.seenFrom === "above" && [own, ...(own.themes ?? [])].some(({ decor }) => decor))
    throw new Error("look: decor is for a game that is seen from the side");
  const look: Look = {
    ...base,
    camera: own.camera ?? base.camera,
    pointsOutHero: base.pointsOutHero === true && !own.camera,
    actors: actorsOf(definition, base, sprites, own.trueSize),
    themes: themesOf(definition, base, own, tileArt),
    trails: [...(base.trails ?? []), ...[...sprites.values()].flatMap(({ trail }) => trail ?? [])],
    reactions: { ...base.reactions, ...Object.fromEntries(own.reactions) },
  };
  const added = names.slice(1).filter((kind) => !shipped?.look.actors[kind]);
  return {
    look,
    pictures: picturesOf(kinds, look, own, sprites, tileArt, shipped?.pictures),
    sounds: { ...shipped?.sounds, ...Object.fromEntries(sounds) },
    tune: own.music ?? shipped?.tune,
    accent: own.accent ?? shipped?.accent ?? ACCENT,
    cast: own.cast ?? [names[0], ...added, ...(shipped?.cast.slice(1) ?? [])].slice(0, LARGEST_CAST),
  };
}
