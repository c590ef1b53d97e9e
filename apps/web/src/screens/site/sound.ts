import { effect } from "@preact/signals";
import { createAudio } from "../../audio/index.ts";
import { settings } from "../../storage/settings.ts";
import { menuTune } from "./menu-tune.ts";

/** The page's one sound system. */
export const audio = createAudio();

function blip({ target }: MouseEvent): void {
  const control = target instanceof Element && target.closest("a, .button, [role=switch]");
  if (control) audio.playUi(control.hasAttribute("data-back") ? "back" : "select");
}

/** Starts the menu's tune, follows the volume settings, and gives every menu its blips. */
export function startSound(): void {
  effect(() => {
    const { music, effects, muted } = settings.read();
    audio.setVolumes({ music, effects, muted });
  });
  addEventListener("menumove", () => audio.playUi("move"));
  addEventListener("click", blip, true);
  audio.playMusic(menuTune);
}
