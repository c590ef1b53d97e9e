import { randomInt } from "node:crypto";

/** A seed for a run that was given none. It is short enough to type again. */
export const randomSeed = (): number => randomInt(1_000_000);
