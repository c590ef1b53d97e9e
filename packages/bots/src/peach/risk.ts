import { happened } from "../games.ts";
import type { Lookout } from "./lookout.ts";

/** Each in ticks: how long a detour a careful player takes to avoid it. */
export const RISK = {
  /** A tick right next to a hazard. It lessens to nothing at `ELBOW_ROOM`. */
  closeCall: 4,
  /** Losing a power. */
  hurt: 30,
  /** A place where being one tick late with a button, or two, means a setback. */
  lateBy: [4, 2],
} as const;

/** Losing more ticks than this, or a life, is a setback. */
export const SETBACK_TICKS = 8;

/** Pixels. */
const ELBOW_ROOM = 14;

/** The risk run in the tick that the lookout has just seen. */
export function dangerOf({ game, clearance }: Lookout): number {
  if (happened(game, "hurt")) return RISK.hurt;
  if (clearance >= ELBOW_ROOM || game.hasPower("star")) return 0;
  const nearness = 1 - Math.max(clearance, 0) / ELBOW_ROOM;
  return RISK.closeCall * nearness * nearness;
}
