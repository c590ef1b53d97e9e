import type { Host } from "../../player/host.ts";
import { showMessage } from "../../ui/messages.tsx";
import { announce, PAGE, toast } from "../../ui/notices.ts";
import type { Starter } from "../../ui/switch.ts";
import { messageWithPlace } from "./error-place.ts";
import { menuTune } from "./menu-tune.ts";
import { reducesMotion } from "./motion.ts";
import { audio } from "./sound.ts";

let host: Promise<Host> | undefined;

function fail(error: unknown): void {
  reportError(error);
  void showMessage("The game has stopped", messageWithPlace(error));
}

async function createHost(): Promise<Host> {
  const { createStage } = await import("../../stage/index.ts");
  return {
    area: document.body,
    stage: await createStage(),
    audio,
    reducesMotion,
    // The tick that answers a prompt comes while that is still in the page, and its news must not leave with it.
    announce: (text) => announce(text, PAGE),
    warn: (text) => toast(text, "warning"),
    fail,
  };
}

/** The site as a home for players. Its one stage is fetched at the first call; a failure is tried afresh. */
export function siteHost(): Promise<Host> {
  host ??= createHost().catch((error) => {
    host = undefined;
    throw error;
  });
  return host;
}

/** Shows and runs a player or a viewer. The menus' tune comes back when it leaves the screen. */
export function putOnStage({ show, run }: Record<"show" | "run", Starter>, whileShown: AbortSignal): void {
  show(whileShown);
  run(whileShown);
  whileShown.addEventListener("abort", () => audio.playMusic(menuTune));
}
