import type { ComponentChildren } from "preact";
import type { Viewer } from "../player/viewer.ts";
import { ViewerView } from "../player/viewer-view.tsx";
import { keepAwake } from "../ui/frames.ts";
import type { Content } from "./content.ts";

/** A replay in someone's page. */
export function watch(viewer: Viewer, barButtons: ComponentChildren, autoplay: boolean): Content {
  const { transport, display, show, run } = viewer;
  function setRunning(running: boolean): void {
    if (transport.running !== running) transport.toggle();
    viewer.isRunning.value = running;
    keepAwake();
  }
  setRunning(autoplay);
  return {
    view: <ViewerView viewer={viewer}>{barButtons}</ViewerView>,
    game: display.game,
    show,
    run,
    listen() {},
    play: () => setRunning(true),
    pause: () => setRunning(false),
    isPaused: () => !transport.running,
  };
}
