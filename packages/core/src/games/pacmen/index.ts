import { Button } from "../../engine/input.ts";
import { defineGame } from "../../runtime/define-game.ts";
import type { GameDefinition } from "../../runtime/definition.ts";
import { collision, tileCollision } from "../../systems/collision.ts";
import { levelFlow } from "../../systems/level-flow.ts";
import { lives } from "../../systems/lives.ts";
import { movement } from "../../systems/movement.ts";
import { powers } from "../../systems/powers.ts";
import { attack, dash } from "./abilities.ts";
import * as own from "./components.ts";
import { countdown, retry } from "./countdown.ts";
import { revive } from "./demons.ts";
import { prefabs, usualParts } from "./kinds.ts";
import { gridFor, takePlaces } from "./level.ts";
import { manual } from "./manual.ts";
import { listCampaign, readPlaylist, writeCampaign } from "./playlist.ts";
import { recognise } from "./recognise.ts";
import { roam } from "./roam.ts";
import { rules } from "./rules.ts";
import { shipped } from "./shipped.generated.ts";
import { status } from "./status.ts";
import { steer } from "./steer.ts";
import { tiles } from "./tiles.ts";
import { titled } from "./titles.ts";
import { SUB_PIXELS, TICKS_PER_SECOND } from "./units.ts";

const {
  SuperMode,
  Attack,
  Dashing,
  Grace,
  RetryAsked,
  Cookies,
  Countdown,
  DashSpent,
  Course,
  Home,
  Demon,
  Item,
} = own;

/** Super Pacmen, the maze game. */
export const pacmen = defineGame({
  name: "pacmen",
  title: "Super Pacmen",
  rulesVersion: 1,
  ticksPerSecond: TICKS_PER_SECOND,
  subPixels: SUB_PIXELS,
  buttons: Button.Left | Button.Right | Button.Up | Button.Down | Button.Fire | Button.Dash | Button.Retry,
  maxPlayers: 2,
  systems: {
    powers,
    attack,
    dash,
    steer,
    revive,
    roam,
    move: movement(own.movers),
    collect: tileCollision,
    touchItems: collision(own.items),
    touchDemons: collision(own.demons),
    countdown,
    retry,
    lives,
    levelFlow,
  },
  components: { Course, Home, Demon, Item },
  powers: [SuperMode, Attack, Dashing, Grace, RetryAsked],
  counters: [Cookies, Countdown, DashSpent],
  // biome-ignore format: one event to a line would bury the tick
  events: [
    "cookie", "key", "door", "dash", "attack", "super", "super-ends", "super-gift", "life-gift", "kill-gift",
    "time-gift", "gift-stolen", "demon-killed", "demon-revived", "time-up", "retry", "down", "up",
  ],
  status,
  manual,
  stock: (): GameDefinition => pacmen,
  ...gridFor(prefabs, tiles),
  gridFor,
  prefabs,
  afterDeath: takePlaces,
  tiles,
  rules,
  usualParts,
  shipped: titled(shipped),
  recognise,
  listCampaign,
  readPlaylist,
  writeCampaign,
});
