import { button } from "../ui/button.ts";
import type { DialogAction } from "../ui/dialog.ts";
import type { Stage } from "./stage.ts";

function toggleCamera(stage: Stage): void {
  stage.configure({ wholeLevel: stage.cameraView === "close" });
}

/** Switches between following the player and the whole level. It shows only where there is a choice. */
export function cameraButton(stage: Stage, signal: AbortSignal): HTMLElement {
  const element = button("Whole level", () => toggleCamera(stage), { icon: "frame", iconOnly: true });
  element.classList.add("camera-button");
  // With the focus, it would take the game's keys.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  const update = () => {
    element.hidden = stage.cameraView === undefined;
    element.setAttribute("aria-pressed", `${stage.cameraView === "whole"}`);
  };
  update();
  stage.onCameraView = update;
  signal.addEventListener("abort", () => element.remove());
  return element;
}

/** The same for the pause menu, where keys and pads can reach it. `then` follows the change. */
export function cameraAction(stage: Stage, then: () => void): DialogAction | undefined {
  const label = stage.cameraView === "close" ? "Whole level" : "Follow me";
  const run = () => {
    toggleCamera(stage);
    then();
  };
  return stage.cameraView && { label, icon: "frame", run };
}
