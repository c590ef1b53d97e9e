// The pages that both a game's menu and its pause lead to. A first game does without them.
import { lazyPage } from "./navigation/router.ts";

export const helpScreen = lazyPage(async () => (await import("./help.tsx")).Help);
export const settingsScreen = lazyPage(async () => (await import("./settings.tsx")).Settings);
