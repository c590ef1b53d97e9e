import type { EntityView } from "@tick-arcade/core";
import { turned } from "../../art/bitmap.ts";
import { commonReactions, crumbs, glitter, rescueReactions, smoke, sparks } from "../../stage/look/bursts.ts";
import type { Actor, ByState, Look, Moment, Part, Reaction } from "../../stage/look/look.ts";
import { byPlayer, flickering, frameOf, holds, isDown, loop } from "../../stage/look/parts.ts";
import { fiend, imp, stoneFiend, stoneImp } from "./art/demons.ts";
import { fainted, hamsters, streaks, whirl } from "./art/hamster.ts";
import { themes } from "./art/themes.ts";
import { timeGift } from "./art/treats.ts";

/** The crown flickers away over this last share of super mode. */
const WARNING_GAUGE = 0.15;
const CHOMP_MS = 90;
const FRENZY_MS = 50;
const STIR_MS = 170;

const isSuper = holds("super");
const isDashing: ByState<boolean> = (_, { status }) => Boolean(status.dashing);
const isAttacking: ByState<boolean> = (entity) => entity.state === "attack";
const isEnding: ByState<boolean> = (_, { status }) => Number(status.superGauge) < WARNING_GAUGE;
const isStirring: ByState<boolean> = (entity, moment) =>
  entity.state === "dead" && entity.timer <= moment.ticksPerSecond;

const VIEW_OF = { left: "side", right: "side", up: "up", down: "down" } as const;
const scuffs = { ...smoke("dD", 1, 5), lifeMs: 260 };
const royalDust = glitter("lL", 7);

function outfitOf(entity: EntityView, moment: Moment) {
  const hamster = byPlayer(hamsters, entity);
  if (isAttacking(entity, moment)) return hamster.attack;
  if (!isSuper(entity, moment)) return hamster.plain;
  return isEnding(entity, moment) && !moment.calm
    ? frameOf([hamster.super, hamster.plain], STIR_MS, entity, moment)
    : hamster.super;
}

/** Streaks behind a dash that is seen from `view`; they are drawn for a dash to the right. */
function wake(view: string, quarters: number, offset: Part["offset"]): Part {
  const frames = streaks.map((frame) => turned(frame, quarters));
  const shows: ByState<boolean> = (entity, moment) =>
    isDashing(entity, moment) && VIEW_OF[entity.heading] === view;
  return { picture: loop(frames, FRENZY_MS, shows), offset };
}

const pacman: Actor = {
  anchor: "centre",
  parts: [
    wake("side", 0, [-10, -1]),
    wake("down", 1, [0, 10]),
    wake("up", 3, [0, -10]),
    {
      picture(entity, moment) {
        if (isDown(entity, moment)) return byPlayer(fainted, entity);
        const frames = outfitOf(entity, moment)[VIEW_OF[entity.heading]];
        if (entity.state === "idle") return frames[0];
        return frameOf(frames, entity.state === "walk" ? CHOMP_MS : FRENZY_MS, entity, moment);
      },
      opacity: flickering(holds("grace")),
    },
    { picture: loop(whirl, FRENZY_MS, isAttacking), upright: true },
  ],
  trail: (entity, moment) =>
    isDashing(entity, moment) ? scuffs : isSuper(entity, moment) ? royalDust : undefined,
};

const demon: Actor = {
  anchor: "feet",
  parts: [
    {
      picture(entity, moment) {
        const isSmart = entity.variant === "smart";
        if (entity.state === "dead") return isSmart ? stoneFiend : stoneImp;
        return isSmart ? frameOf(fiend, 130, entity, moment) : frameOf(imp, 240, entity, moment);
      },
      opacity: flickering(isStirring),
    },
  ],
};

const gift = (keys: string): Reaction => ({ bursts: [sparks(keys, 10, 52)], squash: -0.25 });

/** The look of Super Pacmen. */
export const look: Look = {
  density: 1,
  seenFrom: "above",
  scrollsBelowCssPixels: 24,
  goalTile: "cookie",
  warningCells: 20,
  pointsOutHero: true,
  longestStep: 6,
  themes,
  actors: { demon, pacman },
  trails: [scuffs, royalDust],
  reactions: {
    ...commonReactions,
    ...rescueReactions,
    cookie: { bursts: [{ ...crumbs("Bs", 3, 26), lifeMs: 300 }], squash: 0.1 },
    key: gift("Oy"),
    door: { bursts: [smoke("De", 5, 24), crumbs("bB", 10, 60)], shake: 1.5 },
    dash: { bursts: [smoke("Lw", 4, 24)], squash: 0.2 },
    attack: { bursts: [sparks("Oy", 6, 50)], squash: -0.2 },
    super: { bursts: [sparks("Lw", 14, 80)], shake: 1.5, squash: -0.4 },
    "super-ends": { bursts: [smoke("lL", 6, 26)], squash: 0.3 },
    "super-gift": gift("rR"),
    "life-gift": gift("vV"),
    "kill-gift": { ...gift("gG"), shake: 3 },
    "time-gift": gift("oO"),
    "gift-stolen": { bursts: [smoke("mR", 8, 34)] },
    "demon-killed": { bursts: [smoke("De", 5, 30), crumbs("dD", 8, 56)], shake: 2 },
    "demon-revived": { bursts: [crumbs("dD", 6, 40), sparks("vV", 5, 30)] },
    "time-up": { shake: 3, squash: 0.35, sign: timeGift },
  },
};
