import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../../../cli/test/support/arcade.ts";

const page = readFileSync(join(ROOT, "docs/mods.md"), "utf8");

/** The tutorial's `crab.js`, as it is after each step. */
export const CRABS = [...page.matchAll(/<!-- file: crab\.js -->\s*```js\n(.*?)```/gs)].map(
  ([, code]) => code,
);
