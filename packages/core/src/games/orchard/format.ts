import type { FileHead, GridOptions, Recognition } from "../../engine.ts";
import { prefabs } from "./kinds.ts";
import { MOST_SHOTS } from "./shots.ts";
import { tiles } from "./tiles.ts";

export const formatOptions: GridOptions = {
  empty: ".",
  least: { columns: 16, rows: 8 },
  title: "words",
  numbered: true,
  spare: MOST_SHOTS,
  check(reader, legend) {
    const goals = legend.filter(({ goal }) => goal).map(({ char }) => char);
    if (reader.find(goals.join("")).length === 0)
      reader.report(0, 0, 'no goal; expected at least one "F", or a boss');
  },
};

const OWN = [".", ...[...tiles.rows, ...prefabs].flatMap(({ char }) => char?.toLowerCase() ?? [])];
/** What a level of one walled screen is not drawn with, as Super Peach Sisters has them. */
const TELLING = /[.=o:]/gi;
/** A slip or two in such a level does not make it this game's, and nor does a full stop make a note so. */
const LEAST_TELLING = 4;
const LEAST_SHARE = 0.7;
/** So many letters are kinds that prose is made of them too, but a level is mostly air and ground. */
const LETTERS = /\p{L}/gu;

/** A level is drawn in this game's characters: with dots for air, or else with a start and no ring of wall. */
export function recognise({ lines }: FileHead): Recognition {
  const drawn = lines.slice(1).join("").replace(/\s/g, "").toLowerCase();
  const own = [...drawn].filter((mark) => OWN.includes(mark)).length;
  if (own === 0 || own < LEAST_SHARE * drawn.length) return undefined;
  if (2 * (drawn.match(LETTERS)?.length ?? 0) > drawn.length && !lines.some((line) => line.includes("####")))
    return undefined;
  const isTelling = (drawn.match(TELLING)?.length ?? 0) >= LEAST_TELLING;
  const walled = lines.filter((line) => /^#.{29,31}#$/.test(line));
  if (2 * walled.length > lines.length) return isTelling ? "level" : undefined;
  return isTelling || (own === drawn.length && lines.some((line) => line.includes("@")))
    ? "level"
    : undefined;
}
