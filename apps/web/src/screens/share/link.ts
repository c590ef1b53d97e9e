import * as v from "valibot";
import { ChangedRules, MAX_LEVELS } from "../drafts/draft.ts";
import { readCode, writeCode } from "../links/code.ts";

/** Version 2 adds rules. A link without any is still version 1, which every release opens. */
const VERSION = 2;

const LinkContent = v.variant("kind", [
  v.object({
    kind: v.literal("levels"),
    game: v.string(),
    name: v.string(),
    levels: v.pipe(
      v.array(v.object({ name: v.string(), text: v.string() })),
      v.nonEmpty(),
      v.maxLength(MAX_LEVELS),
    ),
    rules: v.optional(ChangedRules),
  }),
  v.object({ kind: v.literal("replay"), text: v.string() }),
]);

/** What a link carries: levels or a replay, each as the text of its file. */
export type LinkContent = v.InferOutput<typeof LinkContent>;

/** The part of a link after `#/share/`. */
export function pack(content: LinkContent): Promise<string> {
  return writeCode(content.kind === "levels" && content.rules ? VERSION : 1, content);
}

/** Reads what `pack` wrote, or throws a `LinkError`. */
export function unpack(code: string): Promise<LinkContent> {
  return readCode(code, VERSION, LinkContent);
}
