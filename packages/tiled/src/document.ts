import { XmlError } from "@rgrove/parse-xml";
import { decodeText, type FileData } from "@tick-arcade/core";
import * as v from "valibot";
import { MAX_MAP_BYTES, MAX_MAP_MB } from "./names.ts";
import { refusal } from "./problems.ts";
import { Template, TiledMap, Tileset } from "./shapes.ts";
import { fromXml } from "./xml.ts";

const SHAPES = { map: TiledMap, tileset: Tileset, template: Template };

/** The sorts of file that Tiled writes. */
export type Sort = keyof typeof SHAPES;

function parse(text: string, sort: Sort): unknown {
  const [start] = text.trimStart();
  if (start !== "<" && start !== "{")
    throw refusal(
      `${start ? "this is neither XML nor JSON" : "the file is empty"}; expected a ${sort} of Tiled's`,
    );
  try {
    return start === "{" ? JSON.parse(text) : fromXml(text.trimStart());
  } catch (error) {
    if (error instanceof SyntaxError) throw refusal(`the JSON is damaged: ${error.message}`);
    if (!(error instanceof XmlError)) throw error;
    const linesAbove = text.slice(0, text.indexOf(start)).split("\n").length - 1;
    const cause = error.message.replace(/ \(line \d+, column \d+\).*/s, "");
    throw refusal(`the XML is damaged: ${cause}`, linesAbove + error.line, error.column);
  }
}

function check<S extends Sort>(content: unknown, sort: S): v.InferOutput<(typeof SHAPES)[S]> {
  const { type = sort } = Object(content);
  if (type !== sort)
    throw refusal(
      `this is ${type in SHAPES ? `a ${type}` : "something else"}; expected a ${sort} of Tiled's`,
    );
  const { success, output, issues } = v.safeParse(SHAPES[sort], content, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const fault = issue.input === undefined ? "is missing" : `cannot be ${issue.received}`;
  throw refusal(`${v.getDotPath(issue)} ${fault}; expected a ${sort} as Tiled writes it`);
}

/** Reads one of Tiled's files, in XML or JSON, and leaves its tile data packed. Throws a `LevelError`. */
export function readDocument<S extends Sort>(data: FileData, sort: S): v.InferOutput<(typeof SHAPES)[S]> {
  if ((typeof data === "string" ? data.length : data.byteLength) > MAX_MAP_BYTES)
    throw refusal(`the file is over the limit of ${MAX_MAP_MB} MB`);
  try {
    return check(parse(decodeText(data), sort), sort);
  } catch (error) {
    throw error instanceof RangeError ? refusal("its parts are nested too deeply") : error;
  }
}
