// Copies each folder of levels/ into the core as a module, since the core cannot read files.
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";

const levels = join(import.meta.dirname, "../../../levels");
const games = join(import.meta.dirname, "../src/games");

/** Plain ASCII goes in as text; anything else as bytes, for the level reader to decode. */
function literal(bytes) {
  const plain = bytes.every((byte) => byte < 0x80);
  return plain ? JSON.stringify(bytes.toString("ascii")) : `Uint8Array.from([${bytes.join(",")}])`;
}

for (const game of ["peach", "pacmen", "stars", "orchard"]) {
  const folder = join(levels, game);
  const entries = readdirSync(folder, { recursive: true })
    .filter((name) => /\.(txt|json)$/i.test(name) && statSync(join(folder, name)).isFile())
    .sort()
    .map(
      (name) =>
        `  ${JSON.stringify(name.replaceAll(sep, "/"))}: ${literal(readFileSync(join(folder, name)))},\n`,
    );
  const type = "Record<string, string | Uint8Array>";
  const source = `// Generated from levels/${game}.\nexport const shipped: ${type} = {\n${entries.join("")}};\n`;
  writeFileSync(join(games, game, "shipped.generated.ts"), source);
}
