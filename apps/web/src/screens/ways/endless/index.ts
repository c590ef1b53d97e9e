import { hasGenerator } from "../generated/has-generator.ts";
import type { WayToPlay } from "../way.ts";

const play = () => import("./play.tsx");

/** Generated levels, one after another, until the lives are gone. */
export const endless: WayToPlay = {
  id: "endless",
  label: "Endless",
  hint: "Ever harder",
  icon: "restart",
  describe: ({ definition }) =>
    hasGenerator(definition) ? "New levels, harder as you go, until your lives are gone." : undefined,
  start: async (presentation) => (await play()).startEndless(presentation),
  resume: async (saved) => (await play()).resumeEndless(saved),
};
