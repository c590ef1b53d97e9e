import { players } from "../../components/player.ts";
import { Button } from "../../engine/input.ts";
import { defineGame } from "../../runtime/define-game.ts";
import type { GameDefinition } from "../../runtime/definition.ts";
import { numberedFilesInOrder } from "../../runtime/level-files.ts";
import { collision } from "../../systems/collision.ts";
import { jump, run } from "../../systems/controls.ts";
import { gravity } from "../../systems/gravity.ts";
import { levelFlow } from "../../systems/level-flow.ts";
import { lives } from "../../systems/lives.ts";
import { movement } from "../../systems/movement.ts";
import { powers } from "../../systems/powers.ts";
import { checkCampaign } from "./campaign.ts";
import { shoot, starKick } from "./combat.ts";
import * as own from "./components.ts";
import { prefabs, usualParts } from "./kinds.ts";
import { gridFor } from "./level.ts";
import { manual } from "./manual.ts";
import { patrol } from "./patrol.ts";
import { recognise } from "./recognise.ts";
import { rise } from "./rise.ts";
import { olderRules, rules } from "./rules.ts";
import { shipped } from "./shipped.generated.ts";
import { status } from "./status.ts";
import { tiles } from "./tiles.ts";
import { turret } from "./turret.ts";
import { TICKS_PER_SECOND } from "./units.ts";

const {
  StarPower,
  JumpPower,
  FirePower,
  Grace,
  Recharge,
  Rise,
  Thrower,
  Enemy,
  Patrol,
  Turret,
  Resident,
  Drifter,
} = own;

/** Super Peach Sisters, the platformer. */
export const peach = defineGame({
  name: "peach",
  title: "Super Peach Sisters",
  rulesVersion: 2,
  olderRules,
  ticksPerSecond: TICKS_PER_SECOND,
  buttons: Button.Left | Button.Right | Button.Jump | Button.Fire,
  maxPlayers: 2,
  systems: {
    powers,
    starKick,
    pullPlayers: gravity(players),
    rise,
    movePlayersVertically: movement(players, "vertical"),
    jump,
    run,
    movePlayersSideways: movement(players, "horizontal"),
    shoot,
    touchResidents: collision(own.residents),
    patrol,
    moveWalkers: movement(own.walkers, "horizontal"),
    turret,
    touchDrifters: collision(own.drifters),
    pullDrifters: gravity(own.fallers),
    moveDrifters: movement(own.fliers),
    lives,
    levelFlow,
  },
  components: { Rise, Thrower, Enemy, Patrol, Turret, Resident, Drifter },
  powers: [StarPower, JumpPower, FirePower, Grace, Recharge],
  // biome-ignore format: one event to a line would bury the tick
  events: [
    "jump", "bonk", "powerup-appears", "powerup", "fire", "piranha-fire", "shot-hits-wall", "kick",
    "enemy-killed", "hurt", "goal", "down", "up",
  ],
  status,
  manual,
  stock: (): GameDefinition => peach,
  ...gridFor(prefabs, tiles),
  gridFor,
  tiles,
  prefabs,
  rules,
  usualParts,
  shipped,
  recognise,
  listCampaign: numberedFilesInOrder,
  checkCampaign,
});
