import type { FileData } from "@tick-arcade/core";
import { readDocument } from "./document.ts";
import { orFault, refusal } from "./problems.ts";
import { classOf, type Template, type Tileset, type TilesetUse } from "./shapes.ts";

/** The top four bits of a tile's number say how it is flipped. */
const WITHOUT_FLIPS = 0x0fff_ffff;

/** Gives a file by its path, with `/` between the parts. It gives nothing, or throws, for one that it cannot. */
export type ReadFile = (path: string) => FileData | undefined;

/** What a tile's number stands for. */
export interface Tile {
  /** Empty if it has none. */
  readonly className: string;
  /** The point of its picture by which an object is placed. */
  readonly alignment: string;
}

/** The tile with a number, or why there is none. */
export type TileFinder = (gid: number) => Tile | string;

/** The path of a file that another names. */
function pathFrom(file: string, reference: string): string {
  const given = reference.replaceAll("\\", "/");
  if (/^(\/|[a-z]:)/i.test(given)) return given;
  const parts = file.split("/").slice(0, -1);
  for (const part of given.split("/")) {
    if (part === ".." && ![undefined, "..", "."].includes(parts.at(-1))) parts.pop();
    else if (part !== ".") parts.push(part);
  }
  return parts.join("/");
}

/** A function that works out each of its answers once. */
function remembered<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key) as Value;
  };
}

/** The tilesets and templates that a map names. Each is read once, and only if the map uses it. */
export class LinkedFiles {
  /** The paths of those that have been read, and were what they should be. */
  readonly used = new Set<string>();
  private readonly read: ReadFile;
  private readonly tilesetAt = remembered((path: string) => this.open(path, "tileset"));
  private readonly templateAt = remembered((path: string) => {
    const template = this.open(path, "template");
    if (typeof template === "string") return template;
    return {
      object: template.object,
      tileOf: this.tilesOf(path, template.tileset ? [template.tileset] : []),
    };
  });

  constructor(read: ReadFile) {
    this.read = read;
  }

  /** Finds tiles among the tilesets that `file` uses. */
  tilesOf(file: string, uses: readonly TilesetUse[]): TileFinder {
    const lastFirst = uses.toSorted((a, b) => b.firstgid - a.firstgid);
    const classesOf = remembered(
      ({ tiles }: Tileset) => new Map(tiles.map((tile) => [tile.id, classOf(tile)])),
    );
    const find = remembered((gid: number): Tile | string => {
      const none = `tile number ${gid} is in no tileset of the map`;
      const use = lastFirst.find(({ firstgid }) => firstgid <= gid);
      if (!use) return none;
      const tileset = "source" in use ? this.tilesetAt(pathFrom(file, use.source)) : use;
      if (typeof tileset === "string") return tileset;
      const id = gid - use.firstgid;
      const className = classesOf(tileset).get(id);
      if (className === undefined && id >= (tileset.tilecount || Number.POSITIVE_INFINITY)) return none;
      return { className: className ?? "", alignment: tileset.objectalignment };
    });
    return (gid) => find(gid & WITHOUT_FLIPS);
  }

  /** The template that `file` names, or why it cannot be read. */
  template(file: string, reference: string): { object: Template["object"]; tileOf: TileFinder } | string {
    return this.templateAt(pathFrom(file, reference));
  }

  private open<S extends "tileset" | "template">(path: string, sort: S) {
    const document = orFault(() => readDocument(this.dataOf(path), sort));
    if (typeof document === "string")
      return `the ${sort} ${JSON.stringify(path)} cannot be read: ${document}`;
    this.used.add(path);
    return document;
  }

  private dataOf(path: string): FileData {
    try {
      const data = this.read(path);
      if (data === undefined) throw new Error("it is missing");
      return data;
    } catch (error) {
      throw refusal((error as Error).message);
    }
  }
}
