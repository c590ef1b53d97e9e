import type { GameDefinition } from "@tick-arcade/core";
import { lazyPage } from "../../navigation/router.ts";
import { pushScreen } from "../../navigation/screen-stack.ts";
import type { WayToPlay } from "../way.ts";
import type { CourseOptions } from "./course.ts";

const levelList = lazyPage(async () => (await import("./level-list.tsx")).LevelList);

/** One level against the clock, the bots' medals and a ghost. */
export const timeTrial: WayToPlay = {
  id: "trial",
  label: "Time trial",
  hint: "Win medals",
  icon: "clock",
  describe: ({ definition }) =>
    definition.endless
      ? undefined
      : "For one player: one level against the clock, for medals, with a ghost to race.",
  start: (presentation) => pushScreen(levelList({ presentation })),
};

/** Opens a time trial of any level over the current screen. */
export function startTimeTrial(definition: GameDefinition, options: CourseOptions): Promise<void> {
  return pushScreen(async (context) => {
    const [{ courseOf }, { raceScreen }] = await Promise.all([
      import("./course.ts"),
      import("./race-screen.tsx"),
    ]);
    return raceScreen(courseOf(definition, options))(context);
  });
}
