import type { Effect } from "../../components/contact.ts";
import type { World } from "../../engine/world.ts";
import { forEachPlayer, isDown } from "../../systems/players.ts";
import { UNTIL_LOST } from "../../systems/powers.ts";
import { JumpPower } from "./components.ts";
import { rules } from "./rules.ts";

/** Both sisters get jump power, so that neither is left below a high wall. */
export const eatMushroom: Effect = (world) => {
  if (world.rule(rules.mushroomFor) === "both") forEachPlayer(world, giveJumpPower);
  else giveJumpPower(world);
};

function giveJumpPower(world: World): void {
  if (!isDown(world, world.player)) world.write(JumpPower, UNTIL_LOST);
}
