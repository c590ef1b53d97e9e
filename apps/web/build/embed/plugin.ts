import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build, type Plugin, type ResolvedConfig } from "vite";
import { loneParts, type Parts } from "./lone-parts.ts";

const FOLDER = "embed";

/** Builds a module into one file's code. What it loads later goes into `parts`, which it finds in `folder`. */
async function buildAlone(
  site: ResolvedConfig,
  input: string,
  parts: Parts,
  folder: string,
): Promise<string> {
  const built = await build({
    configFile: false,
    root: site.root,
    base: "./",
    logLevel: "warn",
    publicDir: false,
    worker: { format: "es" },
    plugins: [loneParts((id) => buildAlone(site, id, parts, "."), parts, folder)],
    build: {
      write: false,
      target: site.build.target,
      assetsDir: "",
      // As a library it gets no preloading code, which other bundlers cannot read.
      lib: { entry: input, formats: ["es"] },
      rolldownOptions: {
        makeAbsoluteExternalsRelative: false,
        // The annotations tell a page's own bundler which import to leave alone.
        output: { minify: true, comments: { annotation: true, jsdoc: false, legal: true } },
      },
    },
  });
  const [entry, ...others] = Array.isArray(built) ? built[0].output : [];
  for (const file of others) parts.set(file.fileName, file.type === "chunk" ? file.code : file.source);
  if (!entry) throw new Error(`${input} gave no code.`);
  return entry.code;
}

/**
 * Builds `embed.js`, its types, and its parts under `embed/`, beside the site. It is a build of its own, so that it
 * splits by game and carries nothing of the site.
 */
export function embeddedPlayer(): Plugin {
  let site: ResolvedConfig;
  return {
    name: "tick-arcade:embed",
    apply: "build",
    configResolved(config) {
      site = config;
    },
    async writeBundle() {
      const outDir = resolve(site.root, site.build.outDir);
      const parts: Parts = new Map();
      const entry = await buildAlone(site, join(site.root, "src/embed.ts"), parts, `./${FOLDER}`);
      mkdirSync(join(outDir, FOLDER), { recursive: true });
      for (const [name, content] of parts) writeFileSync(join(outDir, FOLDER, name), content);
      writeFileSync(join(outDir, "embed.js"), entry);
      copyFileSync(join(site.root, "src/embed/api.d.ts"), join(outDir, "embed.d.ts"));
      copyFileSync(join(site.root, "src/embed/look.d.ts"), join(outDir, "look.d.ts"));
    },
  };
}
