import { happened } from "../games.ts";
import type { Aim } from "./aims.ts";
import type { Lookout } from "./lookout.ts";

/** Each in ticks: how long a detour a careful player takes to avoid it. */
const RISK = {
  /** A tick right next to a hazard. It lessens to nothing at `ELBOW_ROOM`. */
  closeCall: 4,
  /** Losing a power. */
  hurt: 30,
  /** A place where she would lose her way in one more tick of the same steering, or in two. */
  setbackIn: [4, 2],
  /** Likewise where she would be hurt. It looks further, since a jump takes time to clear anything. */
  hurtIn: [6, 5, 4, 3, 1.5],
} as const;

/** Losing more ticks than this is a setback. */
const SETBACK_TICKS = 8;
/** Pixels. */
const ELBOW_ROOM = 12;
/** Pixels: nothing further off can hurt her within `RISK.hurtIn`. */
const HARM_RANGE = 30;

/** The risk run in the tick that the lookout has just seen. */
export function dangerOf({ game, clearance }: Lookout): number {
  if (happened(game, "hurt")) return RISK.hurt;
  if (clearance >= ELBOW_ROOM || game.hasPower("star")) return 0;
  const nearness = 1 - Math.max(clearance, 0) / ELBOW_ROOM;
  return RISK.closeCall * nearness * nearness;
}

/** The risk of being late with the next change of buttons. It plays on with `carryOn` to find out. */
export function brinkOf(lookout: Lookout, aim: Aim, carryOn: () => void, estimate: number): number {
  const { game } = lookout;
  for (const [late, risk] of RISK.hurtIn.entries()) {
    carryOn();
    if (happened(game, "hurt") || happened(game, "die")) return risk;
    lookout.look();
    if (aim.isMet() || game.phase !== "playing") break;
    if (late >= RISK.setbackIn.length) continue;
    if (aim.estimate() > estimate + SETBACK_TICKS) return RISK.setbackIn[late];
    if (late === RISK.setbackIn.length - 1 && lookout.clearance > HARM_RANGE) break;
  }
  return 0;
}
