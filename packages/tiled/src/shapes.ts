// The parts of Tiled's JSON formats that matter to a level. Its XML is put into the same shapes.
import * as v from "valibot";

const Whole = v.pipe(v.number(), v.integer());
const Count = v.pipe(Whole, v.minValue(0));
const Side = v.pipe(Whole, v.minValue(1));
const Pixels = v.optional(v.pipe(v.number(), v.finite()), 0);
const Text = v.optional(v.string(), "");
const listOf = <Item extends v.GenericSchema>(item: Item) => v.optional(v.array(item), []);

/** Version 1.9 writes `class`, and the others `type`. */
const classed = { type: Text, class: Text };

/** The class of a tile or an object; empty if it has none. */
export const classOf = (thing: { type: string; class: string }) => thing.class || thing.type;

/** A tileset, in a file of its own or inside a map. */
export const Tileset = v.object({
  tilewidth: Side,
  tilecount: v.optional(Count),
  objectalignment: Text,
  tiles: listOf(v.object({ id: Count, ...classed })),
});
export type Tileset = v.InferOutput<typeof Tileset>;

/** A tileset where it is used, with the number that its first tile has there. */
const TilesetUse = v.union([
  v.object({ firstgid: Side, source: v.string() }),
  v.object({ firstgid: Side, ...Tileset.entries }),
]);
export type TilesetUse = v.InferOutput<typeof TilesetUse>;

/** An object. What it leaves out, its template may give. */
const MapObject = v.object({
  ...classed,
  template: v.optional(v.string()),
  gid: v.optional(Count),
  x: Pixels,
  y: Pixels,
  width: v.optional(v.number()),
  height: v.optional(v.number()),
  rotation: v.optional(v.number()),
  ellipse: v.optional(v.unknown()),
  polygon: v.optional(v.unknown()),
  polyline: v.optional(v.unknown()),
});
export type MapObject = v.InferOutput<typeof MapObject>;

/** An object template's file. */
export const Template = v.object({ tileset: v.optional(TilesetUse), object: MapObject });
export type Template = v.InferOutput<typeof Template>;

/** Text in the layer's encoding, or the tiles' numbers. They are checked as they are unpacked. */
const TileData = v.custom<string | readonly unknown[]>(
  (data) => typeof data === "string" || Array.isArray(data),
);
const Chunk = v.object({ x: Whole, y: Whole, width: Count, height: Count, data: TileData });
export type Chunk = v.InferOutput<typeof Chunk>;

const layerFields = {
  name: Text,
  offsetx: Pixels,
  offsety: Pixels,
  width: v.optional(Count, 0),
  height: v.optional(Count, 0),
  encoding: Text,
  compression: Text,
  data: v.optional(TileData),
  chunks: listOf(Chunk),
  objects: listOf(MapObject),
};

/** A layer of tiles, of objects, of an image, or of other layers. */
export interface Layer extends v.InferOutput<v.ObjectSchema<typeof layerFields, undefined>> {
  layers: Layer[];
}
const Layer: v.GenericSchema<unknown, Layer> = v.object({
  ...layerFields,
  layers: listOf(v.lazy(() => Layer)),
});

/** A map's file. */
export const TiledMap = v.object({
  orientation: v.string(),
  infinite: v.optional(v.boolean(), false),
  width: Count,
  height: Count,
  tilewidth: Side,
  tileheight: Side,
  properties: listOf(v.object({ name: v.string(), value: v.optional(v.unknown()) })),
  tilesets: listOf(TilesetUse),
  layers: listOf(Layer),
});
export type TiledMap = v.InferOutput<typeof TiledMap>;
