import type { GameDefinition } from "@tick-arcade/core";
import * as v from "valibot";
import type { CameraSettings } from "../look/look.ts";
import { checked, entriesOf, Flag, fields, listOf, maybe, number, requireKnown, whole } from "./checks.ts";
import type { Files } from "./media.ts";
import { readMusic } from "./read-audio.ts";
import { readBackdrop } from "./read-backdrop.ts";
import { readReaction } from "./read-reactions.ts";
import { readDecor, readTile, type TileContext } from "./tiles.ts";

/** A scroller's camera, where its author has set nothing else. */
export const USUAL_CAMERA: CameraSettings = {
  columns: 20,
  rows: 14,
  mostColumns: 32,
  mostRows: 24,
  ahead: 10,
  slack: 1.5,
  beyond: 0,
};

const Side = v.optional(whole(4, 128));

function readCamera(entry: unknown, usual = USUAL_CAMERA): CameraSettings {
  const cells = v.optional(number(0, 64));
  const given = fields(
    { columns: Side, rows: Side, mostColumns: Side, mostRows: Side, ahead: cells, slack: cells },
    entry,
  );
  const { columns = usual.columns, rows = usual.rows, slack = usual.slack } = given;
  const { mostColumns = Math.max(columns, usual.mostColumns), mostRows = Math.max(rows, usual.mostRows) } =
    given;
  const { ahead = Math.min(usual.ahead, columns / 2) } = given;
  if (mostColumns < columns || mostRows < rows)
    throw new Error("mostColumns and mostRows cannot be less than columns and rows");
  if (ahead > 0.7 * columns) throw new Error(`a view of ${columns} columns cannot show ${ahead} ahead`);
  return { columns, rows, mostColumns, mostRows, ahead, slack, beyond: 0 };
}

/** Reads an author's `look`. `usual` is the camera of the game that it is made from. */
export function readLook(
  look: unknown,
  { events, prefabs }: GameDefinition,
  context: TileContext,
  usual: CameraSettings | undefined,
) {
  const files: Files = context.files;
  const setting = {
    backdrop: maybe((entry) => readBackdrop(entry, files)),
    decor: maybe((entry) => readDecor(entry, context)),
    music: maybe((entry) => readMusic(entry, files)),
  };
  const theme = {
    ...setting,
    levels: v.optional(whole(1, 1000), 1),
    tiles: (table: unknown) =>
      entriesOf(table, context.tiles.names, (art, name) => readTile(art, name, context)),
  };
  const readKind = (entry: unknown) => {
    const name = checked(v.string(), entry);
    requireKnown(name, [...new Set(prefabs.map(({ kind }) => kind)), ...context.tiles.names]);
    return name;
  };
  return fields(
    {
      ...setting,
      themes: maybe(listOf((entry) => fields(theme, entry))),
      camera: maybe((entry) => readCamera(entry, usual)),
      reactions: (table) => entriesOf(table, events, (entry) => readReaction(entry, files)),
      seenFrom: v.optional(v.picklist(["side", "above"])),
      trueSize: Flag,
      accent: v.optional(v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i, 'a colour is written like "#ff00aa"'))),
      cast: maybe(listOf(readKind)),
    },
    look ?? {},
  );
}

/** An author's `look`, as read. */
export type OwnLook = ReturnType<typeof readLook>;
