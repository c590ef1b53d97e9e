import type { Brief } from "../../drafting/designer.ts";
import type { Numbers } from "./reach.ts";

/** Those that a level can do without. A bee is a way across. */
const PESTS = "GHJRPQV";

/** Takes out each pest that could get at a player who waits at the start or a checkpoint, and thins the rest. */
export function calm(grid: string[][], { dice, rules, enemies }: Brief): void {
  const cells = grid.flatMap((chars, row) => chars.map((char, column) => ({ char, row, column })));
  const havens = cells.filter(({ char }) => "@C".includes(char));
  for (const { char, row, column } of cells.filter(({ char }) => PESTS.includes(char))) {
    const isThreat = havens.some((haven) => {
      const between = grid[row].slice(Math.min(column, haven.column), Math.max(column, haven.column));
      return between.length <= rangeOf(char, haven.row === row && !between.includes("#"), rules as Numbers);
    });
    if (isThreat || !dice.chance(100 * enemies)) grid[row][column] = ".";
  }
}

/** From how many columns away a pest attacks. Those that keep to their own floor never do. */
function rangeOf(pest: string, isInLine: boolean, rules: Numbers): number {
  if (pest === "J") return rules.noticeDistance;
  if (pest === "V") return rules.crowReach;
  return pest === "P" && isInLine ? rules.podRange : 0;
}
