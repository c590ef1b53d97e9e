import * as v from "valibot";
import { crumbs, smoke, sparks } from "../look/bursts.ts";
import type { Burst, Reaction } from "../look/look.ts";
import { Flag, fields, listOf, maybe, number, Offset, shades, tableIn, whole } from "./checks.ts";
import type { Files } from "./media.ts";
import { framesOf } from "./read-art.ts";

const SORTS = { sparks, smoke, crumbs };

/** Reads a burst of particles: one of the arcade's sorts in two colours, or the author's own `art`. */
export function readBurst(entry: unknown, files: Files): Burst {
  const named = [...Object.keys(SORTS), "art"].filter((name) => name in tableIn(entry));
  if (named.length !== 1) throw new Error("give one of sparks, smoke, crumbs and art");
  const colours = maybe(shades(2));
  const given = fields(
    {
      sparks: colours,
      smoke: colours,
      crumbs: colours,
      art: framesOf(files),
      count: v.optional(whole(1, 100), 6),
      speed: v.optional(number(0, 1000), 40),
      lifeMs: v.optional(number(1, 10_000)),
      gravity: v.optional(number(-2000, 2000)),
      scatter: v.optional(number(0, 512), 0),
      delayMs: v.optional(number(0, 10_000), 0),
      offset: Offset,
      atFeet: Flag,
    },
    entry,
  );
  const sort = (given.art ? "sparks" : named[0]) as keyof typeof SORTS;
  const usual = SORTS[sort](given[sort] ?? "ww", given.count, given.speed);
  const { art: frames = usual.frames, lifeMs = usual.lifeMs, gravity = usual.gravity ?? 0 } = given;
  const { count, speed, scatter, delayMs, offset, atFeet } = given;
  return { frames, count, speed, lifeMs, gravity, scatter, delayMs, offset, atFeet };
}

/** Reads what an event looks like. */
export function readReaction(entry: unknown, files: Files): Reaction {
  const {
    bursts = [],
    sign,
    tumbles,
    ...rest
  } = fields(
    {
      bursts: maybe(listOf((burst) => readBurst(burst, files))),
      shake: v.optional(number(0, 16), 0),
      squash: v.optional(number(-0.9, 0.9), 0),
      pauseMs: v.optional(number(0, 500), 0),
      sign: framesOf(files, true),
      tumbles: Flag,
      hidesPoints: Flag,
    },
    entry,
  );
  return { ...rest, bursts, sign: sign?.[0], kills: tumbles };
}
