// The pages that a first game does without. Each is fetched when it first opens.
import { createElement, type FunctionComponent } from "preact";
import type { Screen } from "./navigation/screen.ts";

function screenOf<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): (props: Props) => Screen {
  return (props) => async () => createElement(await load(), props);
}

export const helpScreen = screenOf(async () => (await import("./help.tsx")).Help);
export const runsScreen = screenOf(async () => (await import("./runs.tsx")).Runs);
export const scoresScreen = screenOf(async () => (await import("./scores.tsx")).Scores);
export const settingsScreen = screenOf(async () => (await import("./settings.tsx")).Settings);
