import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { peach } from "@tick-arcade/core";

const folder = join(import.meta.dirname, "../../../../../shared/public-levels/peach");

/** The valid levels of the reference material that may lie beside the checkout; none without it. */
export function publicPeachLevels() {
  if (!existsSync(folder)) return [];
  return Object.entries(JSON.parse(readFileSync(join(folder, "expected.json"), "utf8")))
    .filter(([, verdict]) => verdict === "beatable")
    .map(([name]) => ({ name, level: peach.parseLevel(readFileSync(join(folder, name))) }));
}
