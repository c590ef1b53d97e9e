import { builtInComponent } from "../engine/component.ts";
import type { Effect } from "./contact.ts";

interface LifetimeSpec {
  readonly ticks: number;
  readonly onExpire?: Effect | undefined;
}

/** Vanishes when its `age` reaches `ticks`. */
export const Lifetime = builtInComponent<LifetimeSpec, "age">("lifetime", ["age"], {
  whole: ["ticks"],
  others: ["onExpire"],
});
