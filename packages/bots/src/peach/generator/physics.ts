import type { RuleValues } from "@tick-arcade/core";
import { CELL } from "./terrain.ts";

/** How things move under the rules in force. Speeds are in pixels a tick. */
export interface Physics {
  readonly walkSpeed: number;
  readonly riseSpeed: number;
  readonly fallSpeed: number;
  readonly driftSpeed: number;
  readonly riseTicks: number;
  readonly highRiseTicks: number;
  /** The highest wall that she gets onto, in cells; and with jump power. */
  readonly jump: number;
  readonly highJump: number;
  /** The height of an easy step and the width of an easy gap, in cells. */
  readonly step: number;
  readonly gap: number;
  /** The cells that she runs while a star lasts. */
  readonly starCells: number;
  /** The cells from which a piranha shoots, sideways and up or down. */
  readonly piranhaCells: number;
  readonly piranhaRows: number;
  /** Whether a jump carries her over an enemy, and whether a piranha's shots leave time to land between them. */
  readonly clearsEnemies: boolean;
  readonly dodgesShots: boolean;
}

/** More would not fit the shapes, however well she jumps. */
const MOST = { step: 3, gap: 4 };

export function physicsOf(rules: RuleValues): Physics {
  const rule = (name: string) => Number(rules[name]);
  const [walkSpeed, riseSpeed, fallSpeed] = [rule("runSpeed"), rule("riseSpeed"), rule("fallSpeed")];
  const [riseTicks, highRiseTicks] = [rule("riseTicks"), rule("highRiseTicks")];
  const jump = Math.floor((riseTicks * riseSpeed) / CELL);
  const airTicks = riseTicks + (riseTicks * riseSpeed) / fallSpeed;
  const ticksAloft = (riseTicks * riseSpeed - CELL) * (1 / riseSpeed + 1 / fallSpeed) + 1;
  return {
    walkSpeed,
    riseSpeed,
    fallSpeed,
    driftSpeed: rule("driftSpeed"),
    riseTicks,
    highRiseTicks,
    jump,
    highJump: Math.floor((highRiseTicks * riseSpeed) / CELL),
    step: Math.max(Math.min(jump, MOST.step), 1),
    gap: Math.max(Math.min(Math.floor((airTicks * walkSpeed) / CELL / 2), MOST.gap), 1),
    starCells: (rule("starTicks") * walkSpeed) / CELL,
    piranhaCells: Math.ceil(rule("piranhaRange") / CELL),
    piranhaRows: Math.ceil(rule("piranhaSightHeight") / CELL),
    clearsEnemies: jump > 0 && ticksAloft * (walkSpeed + rule("walkerSpeedPercent") / 100) >= 2 * CELL,
    dodgesShots: rule("piranhaDelayTicks") >= airTicks,
  };
}
