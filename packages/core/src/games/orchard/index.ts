import { defineGame, type GameDefinition, gridLevels, lifetime } from "../../engine.ts";
import { Crumbling, crumble } from "./crumble.ts";
import { formatOptions, recognise } from "./format.ts";
import { Fruit } from "./fruit.ts";
import { prefabs, usualParts } from "./kinds.ts";
import { manual } from "./manual.ts";
import { Cap, glide, Wing } from "./powers.ts";
import { followRoutines, Routine } from "./routine.ts";
import { kit, rules } from "./rules.ts";
import { shipped } from "./shipped.generated.ts";
import { Flying, fly } from "./shots.ts";
import { status } from "./status.ts";
import { tiles } from "./tiles.ts";

const shared = kit.game.systems;
// biome-ignore format: one event to a line would hide the rest
const EVENTS = [
  "fruit", "extra-life", "crack", "crumble", "regrow", "goal", "rare", "power", "warn", "shoot", "burst", "crash", "roar",
] as const;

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
    followRoutines,
    fly,
    accelerate: shared.accelerate,
    gravity: shared.gravity,
    leap: shared.leap,
    glide,
    moveActors: shared.moveActors,
    touch: shared.touch,
    touchTiles: shared.touchTiles,
    lifetime,
    deathPause: shared.deathPause,
    lives: shared.lives,
    keepTogether: shared.keepTogether,
    levelFlow: shared.levelFlow,
  },
  components: { Crumbling, Routine, Flying },
  powers: [...kit.game.powers, Cap, Wing],
  counters: [Fruit],
  events: [...kit.game.events, ...EVENTS],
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
