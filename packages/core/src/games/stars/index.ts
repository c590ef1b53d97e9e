import { players } from "../../components/player.ts";
import { Button } from "../../engine/input.ts";
import type { World } from "../../engine/world.ts";
import { findFile } from "../../levels/folder.ts";
import { fileProblem, LevelError } from "../../levels/problems.ts";
import { defineGame } from "../../runtime/define-game.ts";
import { collision } from "../../systems/collision.ts";
import { jump, run } from "../../systems/controls.ts";
import { gravity } from "../../systems/gravity.ts";
import { levelFlow } from "../../systems/level-flow.ts";
import { lifetime } from "../../systems/lifetime.ts";
import { lives } from "../../systems/lives.ts";
import { movement } from "../../systems/movement.ts";
import { powers } from "../../systems/powers.ts";
import { defuse, swerve } from "./bomb.ts";
import { Angel, CandiesEarned, CandiesGiven, movers, StarGap, touchables } from "./components.ts";
import { parseDifficulty } from "./difficulty.ts";
import { dropStars, zigzag } from "./falling-stars.ts";
import { buildField, leaveField, measure, tiles } from "./field.ts";
import { visit } from "./moon.ts";
import { prefabs } from "./prefabs.ts";
import { offerCandy, raiseLevel, schedule } from "./schedule.ts";
import { shipped } from "./shipped.generated.ts";
import { rules, tuning } from "./tuning.ts";

/** What Catching Stars adds to `status`. */
export interface StarsStatus {
  /** Ticks of Angel Time left. */
  angelTicks: number;
  /** The share of Angel Time left, from 0 to 1. */
  angelGauge: number;
}

const TABLE_FILE = "difficulty.json";

/** Catching Stars, the endless catching game. Its one "level" is the difficulty table. */
export const stars = defineGame({
  name: "stars",
  title: "Catching Stars",
  rulesVersion: 1,
  ticksPerSecond: tuning.ticksPerSecond,
  subPixels: tuning.subPixels,
  buttons: Button.Left | Button.Right | Button.Jump,
  pointer: true,
  lives: tuning.lives,
  playsThroughDeath: true,
  systems: [
    powers,
    defuse,
    jump,
    run,
    gravity(players),
    zigzag,
    swerve,
    visit,
    movement(movers),
    collision(touchables),
    lifetime,
    leaveField,
    raiseLevel,
    dropStars,
    schedule,
    offerCandy,
    lives,
    levelFlow,
  ],
  powers: [Angel],
  counters: [StarGap, CandiesEarned, CandiesGiven],
  // biome-ignore format: one event to a line would bury the tick
  events: [
    "jump", "star", "evil-star", "bomb-appears", "bomb-defused", "explosion", "car-warning", "car-hit",
    "moon-appears", "moon", "candy-appears", "candy", "angel-ends", "shielded", "level-up",
  ],
  status: (world: World): StarsStatus => ({
    angelTicks: world.read(Angel),
    angelGauge: world.read(Angel) / tuning.candy.angelTicks,
  }),
  parseLevel: parseDifficulty,
  listCampaign(folder) {
    const file = findFile(folder, TABLE_FILE);
    if (file === undefined) throw new LevelError([fileProblem(`the folder has no ${TABLE_FILE}`)]);
    return [file];
  },
  writeCampaign: ([text]) => ({ [TABLE_FILE]: text }),
  buildLevel: buildField,
  tiles,
  prefabs,
  rules,
  shipped,
  measure,
});
