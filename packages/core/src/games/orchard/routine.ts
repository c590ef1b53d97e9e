import {
  defineComponent,
  defineQuery,
  type Entity,
  type Kind,
  type Part,
  type System,
  type World,
} from "../../engine.ts";
import type { NumberRule } from "./rules.ts";

/** One thing that a creature does. Its name in the routine is the state that front ends see. */
export interface Step {
  readonly begin?: (world: World, self: Entity) => void;
  /** Runs in each tick, and ends the step by naming the next. */
  readonly during?: (world: World, self: Entity) => string | undefined;
  /** Ends the step after so long, for `next`. */
  readonly lasts?: NumberRule;
  readonly next?: string;
}

export interface RoutineSpec {
  readonly names: readonly string[];
  readonly steps: readonly Step[];
}

/** It has been at `step` for `age` ticks. `count` and `home` are for the steps to remember things by. */
export const Routine = defineComponent<RoutineSpec, "step" | "age" | "count" | "home">("routine", [
  "step",
  "age",
  "count",
  "home",
]);

const creatures = defineQuery(Routine);

/** The part for a creature that goes from step to step. It starts in the first, whose `begin` is not run then. */
export function routine(steps: Readonly<Record<string, Step>>): Part {
  return Routine.with({ names: Object.keys(steps), steps: Object.values(steps) });
}

export const followRoutines: System = (world) => {
  const { step, age, spec } = world.get(Routine);
  for (const self of world.query(creatures)) {
    const { names, steps } = spec[self];
    const { during, lasts, next } = steps[step[self]];
    age[self]++;
    const chosen = during?.(world, self) ?? (lasts && age[self] >= world.rule(lasts) ? next : undefined);
    if (chosen === undefined) continue;
    step[self] = names.indexOf(chosen);
    age[self] = 0;
    steps[step[self]].begin?.(world, self);
  }
};

export function stepOf(world: World, self: Entity): string {
  const { step, spec } = world.get(Routine);
  return spec[self].names[step[self]];
}

export const describeRoutine: Kind["describe"] = (world, self, view) => {
  const { step, age, spec } = world.get(Routine);
  const { lasts } = spec[self].steps[step[self]];
  view.state = stepOf(world, self);
  view.timer = lasts ? world.rule(lasts) - age[self] : 0;
};
