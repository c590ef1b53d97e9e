import type { LegendEntry } from "@tick-arcade/core";
import type { Classes } from "./classes.ts";
import type { LinkedFiles, TileFinder } from "./linked-files.ts";
import { type Area, cellOf, cellsUnder } from "./objects.ts";
import { CellFaults, type Place, refusal } from "./problems.ts";
import { type Chunk, classOf, type Layer, type MapObject, type TiledMap } from "./shapes.ts";
import { unpackTiles } from "./tile-data.ts";

/** The most cells in all of a map's layers: sixteen of the largest level. */
const MAX_CELLS = 16 * 2048 * 256;

/** What a chunk of tiles or an object lays on the map. */
export interface Patch extends Area {
  readonly layer: string;
  /** In reading order. Nothing where the layers below show through. */
  readonly cells: readonly (LegendEntry | undefined)[];
}

/** The layers of groups in their place, bottom first, each moved by its groups' offsets. */
function flattened(layers: readonly Layer[], x = 0, y = 0): Layer[] {
  return layers.flatMap((layer) => {
    const [offsetx, offsety] = [x + layer.offsetx, y + layer.offsety];
    return [{ ...layer, offsetx, offsety }, ...flattened(layer.layers, offsetx, offsety)];
  });
}

function chunksOf({ width, height, data, chunks }: Layer): Chunk[] {
  return data === undefined ? chunks : [{ x: 0, y: 0, width, height, data }];
}

/** Turns a map's layers into patches of a game's cells. A hidden layer counts, as one that holds the walls often is. */
export class LayerReader {
  /** Bottom first. */
  readonly patches: Patch[] = [];
  /** How many tiles and objects have no class. */
  decorations = 0;
  private readonly faults = new CellFaults();
  private room = MAX_CELLS;
  private readonly map: TiledMap;
  private readonly path: string;
  private readonly files: LinkedFiles;
  private readonly classes: Classes;
  private readonly tileOf: TileFinder;

  /** Throws a `LevelError` with every fault. */
  constructor(map: TiledMap, path: string, files: LinkedFiles, classes: Classes) {
    this.map = map;
    this.path = path;
    this.files = files;
    this.classes = classes;
    this.tileOf = files.tilesOf(path, map.tilesets);
    const layers = flattened(map.layers);
    for (const layer of layers) for (const chunk of chunksOf(layer)) this.makeRoom(layer, chunk);
    for (const layer of layers) {
      for (const chunk of chunksOf(layer)) this.readChunk(layer, chunk);
      for (const object of layer.objects) this.readObject(layer, object);
    }
    this.faults.refuse();
  }

  private makeRoom({ name }: Layer, { width, height }: Area): void {
    this.room -= width * height;
    if (this.room >= 0) return;
    const limit = MAX_CELLS.toLocaleString("en");
    throw refusal(
      `layer ${JSON.stringify(name)} takes the map over the limit of ${limit} cells in all its layers`,
    );
  }

  private readChunk(layer: Layer, chunk: Chunk): void {
    const { width, height } = chunk;
    const x = chunk.x + Math.round(layer.offsetx / this.map.tilewidth);
    const y = chunk.y + Math.round(layer.offsety / this.map.tileheight);
    const gids = unpackTiles(layer, chunk);
    if (typeof gids === "string") {
      this.faults.add(layer.name, { x, y }, gids);
      return;
    }
    const cells = gids.map((gid, at) => {
      if (gid === 0) return undefined;
      const place = { x: x + (at % width), y: y + Math.floor(at / width) };
      const tile = this.tileOf(gid);
      if (typeof tile !== "string") return this.entryOf(tile.className, layer, place);
      return void this.faults.add(layer.name, place, tile);
    });
    this.patches.push({ layer: layer.name, x, y, width, height, cells });
  }

  private readObject(layer: Layer, own: MapObject): void {
    const { map } = this;
    const template = own.template === undefined ? undefined : this.files.template(this.path, own.template);
    const base = typeof template === "object" ? template : undefined;
    const { gid, width, height, rotation = 0, ellipse, polygon, polyline } = { ...base?.object, ...own };
    const tile = gid ? (own.gid || !base ? this.tileOf : base.tileOf)(gid) : undefined;
    const box = {
      x: own.x + layer.offsetx,
      y: own.y + layer.offsety,
      width: width || (tile ? map.tilewidth : 0),
      height: height || (tile ? map.tileheight : 0),
      rotation,
      alignment: typeof tile === "string" ? "" : tile?.alignment,
    };
    const cell = cellOf(box, map);
    const fault = [template, tile].find((each) => typeof each === "string");
    if (fault !== undefined) {
      this.faults.add(layer.name, cell, fault);
      return;
    }
    const tileClass = typeof tile === "object" ? tile.className : "";
    const entry = this.entryOf(classOf(own) || (base && classOf(base.object)) || tileClass, layer, cell);
    if (!entry) return;
    const fills = !entry.kind && !tile;
    if (polygon || polyline || (fills && (ellipse || rotation % 90 !== 0))) {
      const advice = "use tiles, a point or an upright rectangle";
      this.faults.add(
        layer.name,
        cell,
        `this shape of "${entry.label}" does not follow the cells; ${advice}`,
      );
      return;
    }
    const area = fills ? cellsUnder(box, map) : cell;
    this.makeRoom(layer, area);
    this.patches.push({ layer: layer.name, ...area, cells: Array(area.width * area.height).fill(entry) });
  }

  private entryOf(className: string | undefined, { name }: Layer, place: Place): LegendEntry | undefined {
    const entry = className ? this.classes.find(className) : undefined;
    if (!className) this.decorations++;
    else if (!entry)
      this.faults.add(
        name,
        place,
        `unknown class ${JSON.stringify(className)}; expected a level character or one of: ${this.classes.list}`,
      );
    return entry;
  }
}
