import { today } from "../../../storage/calendar.ts";
import { streakOf } from "../../../storage/dailies.ts";
import { gameId } from "../../catalog.ts";
import { hasGenerator } from "../generated/has-generator.ts";
import type { WayToPlay } from "../way.ts";
import { dailyName, streakLine } from "./words.ts";

const play = () => import("./play.tsx");

/** One level for each date, or in a game without levels one seed: the same for everyone. */
export const daily: WayToPlay = {
  id: "daily",
  label: "Daily",
  icon: "flame",
  describe({ definition }) {
    if (!hasGenerator(definition) && !definition.endless) return undefined;
    const { days, hasToday } = streakOf(gameId(definition));
    const streak = days > 0 ? ` ${hasToday ? "Done! " : ""}${streakLine(days)}.` : "";
    const what = definition.endless ? "game" : "level";
    return `The ${what} of ${today().date}, the same for everyone. It changes at midnight.${streak}`;
  },
  news({ definition }) {
    const { days, hasToday } = streakOf(gameId(definition));
    return [`${today().date}${hasToday ? ", done!" : ""}`, days > 0 ? streakLine(days) : "New at midnight"];
  },
  nameOfRun: ({ category }) => dailyName(category.key),
  start: async (presentation) => (await play()).startDaily(presentation),
  resume: async (saved) => (await play()).resumeDaily(saved),
};
