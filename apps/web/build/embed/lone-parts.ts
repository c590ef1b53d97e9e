import { createHash } from "node:crypto";
import { basename, dirname, parse } from "node:path";
import type { Plugin } from "vite";

/** A built file, by its name in the folder of parts. */
export type Parts = Map<string, string | Uint8Array>;

/** A game's part is named for its folder. */
const nameOf = (id: string) => (basename(id) === "index.ts" ? basename(dirname(id)) : parse(id).name);

/**
 * Builds the target of each `import()` apart, as one file that imports nothing. A browser may remember a failed
 * fetch: a file can be asked for again under a new address, but what it imports cannot. So parts share no module,
 * and only code that keeps no state of the page's may be put in one.
 */
export function loneParts(buildPart: (id: string) => Promise<string>, parts: Parts, folder: string): Plugin {
  return {
    name: "tick-arcade:lone-parts",
    enforce: "pre",
    async resolveDynamicImport(specifier, importer) {
      const target = await this.resolve(specifier, importer);
      if (!target) return null;
      const code = await buildPart(target.id);
      const hash = createHash("sha256").update(code).digest("hex").slice(0, 8);
      const file = `${nameOf(target.id)}-${hash}.js`;
      parts.set(file, code);
      return { id: `${folder}/${file}`, external: true };
    },
  };
}
