import { Lifetime } from "../../components/lifetime.ts";
import type { System } from "../../engine/blueprint.ts";
import { emit } from "../../systems/announce.ts";
import { isClicked } from "../../systems/collision.ts";
import { despawn } from "../../systems/spawn.ts";
import { randomSpeed } from "./chance.ts";
import { bombs } from "./components.ts";
import { type DifficultyTable, difficultyOf } from "./difficulty.ts";
import { pixelsASecond, tuning } from "./tuning.ts";

/** It runs before anything moves, so a click is tried against the bomb that the player saw. */
export const defuse: System = (world) => {
  if (!world.click) return;
  for (const bomb of world.query(bombs)) {
    if (!isClicked(world, bomb)) continue;
    emit(world, "bomb-defused", bomb);
    despawn(world, bomb);
  }
};

export const swerve: System<DifficultyTable> = (world) => {
  for (const bomb of world.query(bombs)) {
    if (world.get(Lifetime).age[bomb] % tuning.bomb.swerveEvery !== 0) continue;
    const { bombSpeed } = difficultyOf(world);
    const least = pixelsASecond(bombSpeed[0]);
    const most = pixelsASecond(bombSpeed[1]);
    const velocity = world.velocity;
    velocity.x[bomb] = randomSpeed(world, least, most);
    velocity.y[bomb] = randomSpeed(world, least, most);
  }
};
