import { defineComponent } from "../engine/component.ts";
import type { Effect } from "./contact.ts";

interface LifetimeSpec {
  readonly ticks: number;
  readonly onExpire?: Effect;
}

/** Vanishes when its `age` reaches `ticks`. */
export const Lifetime = defineComponent<LifetimeSpec, "age">("lifetime", ["age"]);
