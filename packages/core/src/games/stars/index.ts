import { players } from "../../components/player.ts";
import { Button } from "../../engine/input.ts";
import { findFile } from "../../levels/folder.ts";
import { fileProblem, LevelError } from "../../levels/problems.ts";
import { defineGame } from "../../runtime/define-game.ts";
import type { GameDefinition } from "../../runtime/definition.ts";
import { collision } from "../../systems/collision.ts";
import { jump, run } from "../../systems/controls.ts";
import { gravity } from "../../systems/gravity.ts";
import { levelFlow } from "../../systems/level-flow.ts";
import { lifetime } from "../../systems/lifetime.ts";
import { lives } from "../../systems/lives.ts";
import { movement } from "../../systems/movement.ts";
import { powers } from "../../systems/powers.ts";
import { defuse, swerve } from "./bomb.ts";
import * as own from "./components.ts";
import { parseDifficulty } from "./difficulty.ts";
import { dropStars, zigzag } from "./falling-stars.ts";
import { buildField, leaveField, measure, tiles } from "./field.ts";
import { prefabs } from "./kinds.ts";
import { manual } from "./manual.ts";
import { visit } from "./moon.ts";
import { recognise } from "./recognise.ts";
import { olderRules, rules } from "./rules.ts";
import { offerCandy, raiseLevel, schedule } from "./schedule.ts";
import { shipped } from "./shipped.generated.ts";
import { status } from "./status.ts";
import { SUB_PIXELS, TICKS_PER_SECOND } from "./units.ts";

const { Angel, StarGap, CandiesEarned, CandiesGiven, Zigzag, Bomb, Car, Visit, Candy, Passing } = own;

const TABLE_FILE = "difficulty.json";

/** Catching Stars, the endless catching game. Its one "level" is the difficulty table. */
export const stars = defineGame({
  name: "stars",
  title: "Catching Stars",
  rulesVersion: 2,
  olderRules,
  ticksPerSecond: TICKS_PER_SECOND,
  subPixels: SUB_PIXELS,
  buttons: Button.Left | Button.Right | Button.Jump,
  pointer: true,
  maxPlayers: 2,
  endless: true,
  playsThroughDeath: true,
  systems: {
    powers,
    defuse,
    jump,
    run,
    pullPlayers: gravity(players),
    zigzag,
    swerve,
    visit,
    move: movement(own.movers),
    touch: collision(own.touchables),
    lifetime,
    leaveField,
    raiseLevel,
    dropStars,
    schedule,
    offerCandy,
    lives,
    levelFlow,
  },
  components: { Zigzag, Bomb, Car, Visit, Candy, Passing },
  powers: [Angel],
  counters: [StarGap, CandiesEarned, CandiesGiven],
  // biome-ignore format: one event to a line would bury the tick
  events: [
    "jump", "star", "evil-star", "bomb-appears", "bomb-defused", "explosion", "car-warning", "car-hit",
    "moon-appears", "moon", "candy-appears", "candy", "angel-ends", "shielded", "level-up",
  ],
  status,
  manual,
  stock: (): GameDefinition => stars,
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
  recognise,
  measure,
});
