import { type GameModule, presentShipped } from "../stage/outside/present.ts";
import type { Presentation } from "../stage/presentation.ts";

/** The folders here, in the order of the home page. */
const SHIPPED = ["orchard", "peach", "pacmen", "stars"];

const modules = import.meta.glob<GameModule>("./*/index.ts", { eager: true });

/** The arcade's games. */
export const presentations: readonly Presentation[] = SHIPPED.map((name) =>
  presentShipped(modules[`./${name}/index.ts`]),
);
