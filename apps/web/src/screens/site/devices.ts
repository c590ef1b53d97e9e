import { computed } from "@preact/signals";
import { followDevice } from "../../input/device.ts";
import { dropStrayDoubleClicks } from "../../input/double-click.ts";
import { watchGamepads } from "../../input/gamepad.ts";
import {
  type Legends,
  learnKeyboardLayout,
  learnLegends,
  legends,
  watchLegends,
} from "../../input/keyboard-layout.ts";
import { usePadLayouts } from "../../input/pads.ts";
import { clickWithAnyFinger } from "../../input/second-finger.ts";
import { devices } from "../../storage/devices.ts";
import { listenForMenuKeys } from "../../ui/menu-navigation.ts";
import { audio } from "./sound.ts";

function keepLegends(learned: Legends): void {
  if (JSON.stringify(learned) !== JSON.stringify(devices.read().legends))
    devices.update((now) => ({ ...now, legends: learned }));
}

/** Lets keys, pads and fingers work the menus, with what earlier visits learned of them. */
export function startDevices(): void {
  // Pads are read at every frame, which is too often to ask the browser's storage.
  const layouts = computed(() => new Map(Object.entries(devices.read().pads)));
  usePadLayouts((model) => layouts.value.get(model));
  learnLegends(devices.read().legends);
  // A browser that tells the layout tells it at every visit.
  if (!(navigator as { keyboard?: { getLayoutMap?: unknown } }).keyboard?.getLayoutMap)
    legends.subscribe(keepLegends);
  void learnKeyboardLayout();
  watchLegends();
  followDevice(document.documentElement);
  listenForMenuKeys();
  watchGamepads();
  clickWithAnyFinger(window);
  dropStrayDoubleClicks();
  addEventListener("padpress", audio.unlock);
}
