import { defineGame, type GameDefinition, gridLevels } from "../../engine.ts";
import { Crumbling, crumble } from "./crumble.ts";
import { formatOptions, recognise } from "./format.ts";
import { Fruit } from "./fruit.ts";
import { prefabs, usualParts } from "./kinds.ts";
import { manual } from "./manual.ts";
import { kit, rules } from "./rules.ts";
import { shipped } from "./shipped.generated.ts";
import { status } from "./status.ts";
import { tiles } from "./tiles.ts";

const shared = kit.game.systems;

/** Orchard Run, the side-scroller. */
export const orchard = defineGame({
  ...kit.game,
  name: "orchard",
  title: "Orchard Run",
  lives: 9,
  systems: {
    respawn: shared.respawn,
    waking: shared.waking,
    powers: shared.powers,
    crumble,
    followPaths: shared.followPaths,
    moveSolids: shared.moveSolids,
    walk: shared.walk,
    accelerate: shared.accelerate,
    gravity: shared.gravity,
    leap: shared.leap,
    moveActors: shared.moveActors,
    touch: shared.touch,
    touchTiles: shared.touchTiles,
    deathPause: shared.deathPause,
    lives: shared.lives,
    keepTogether: shared.keepTogether,
    levelFlow: shared.levelFlow,
  },
  components: { Crumbling },
  counters: [Fruit],
  events: [...kit.game.events, "fruit", "extra-life", "crack", "crumble", "regrow", "goal"],
  fixedWalls: true,
  status,
  manual,
  stock: (): GameDefinition => orchard,
  ...gridLevels(tiles, {}, formatOptions),
  prefabs,
  rules,
  usualParts,
  shipped,
  recognise,
});
