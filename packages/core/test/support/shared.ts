import { existsSync } from "node:fs";
import { join } from "node:path";

/** Reference material that may lie beside the checkout. Tests that need it skip without it. */
export const shared = (...path) => join(import.meta.dirname, "../../../../../shared", ...path);
export const hasShared = existsSync(shared("baseline"));
