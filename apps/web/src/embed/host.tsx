import { signal } from "@preact/signals";
import { Fragment, render } from "preact";
import { followDevice } from "../input/device.ts";
import { clickWithAnyFinger } from "../input/second-finger.ts";
import type { Host } from "../player/host.ts";
import { Stage } from "../stage/stage.ts";
import { CanvasSurface } from "../stage/surfaces/canvas-surface.ts";
import { announce, DialogArea, focusedIn } from "../ui/index.ts";
import { LiveRegion } from "../ui/live-region.tsx";
import { prefersCalm } from "../ui/media.ts";
import type { Content } from "./content.ts";
import { adoptStyles } from "./styles.ts";

const WARNING_MS = 7000;

/** A browser gives a page only a few WebGL contexts, and takes the oldest back, so a guest uses none. */
const createSurface = () => new CanvasSurface();

let hostsMade = 0;

/** Makes a frame in someone's page a home for a player, until the signal aborts. */
export function createHost(
  frame: ShadowRoot,
  { audio, fail }: Pick<Host, "audio" | "fail">,
  life: AbortSignal,
) {
  const stage = new Stage(createSurface(), async () => createSurface());
  const area = Object.assign(document.createElement("div"), {
    className: "embedded",
    tabIndex: -1,
    lang: "en",
  });
  const place = `player ${++hostsMade}`;
  const warning = signal<string>();

  const Warning = () =>
    warning.value ? (
      <p class="warning" aria-live="polite">
        {warning.value}
      </p>
    ) : null;

  function warn(text: string): void {
    warning.value = text;
    setTimeout(() => (warning.value = undefined), WARNING_MS);
  }

  /** Draws what the frame shows, at once, in place of what it showed. */
  function present(content: Content): void {
    render(
      <DialogArea value={area}>
        <Warning />
        <LiveRegion place={place} />
        <Fragment key={content}>{content.view}</Fragment>
      </DialogArea>,
      area,
    );
  }

  adoptStyles(frame, life);
  followDevice(area, life);
  clickWithAnyFinger(area, life);
  // The touch controls take no focus by themselves.
  area.addEventListener("pointerup", () => focusedIn(area) ?? area.focus({ preventScroll: true }));
  frame.append(area);
  // After the player, which listens later, has left the stage.
  life.addEventListener("abort", () =>
    queueMicrotask(() => {
      render(null, area);
      stage.destroy();
    }),
  );
  const host: Host = {
    area,
    stage,
    audio,
    reducesMotion: () => prefersCalm.value,
    warn,
    fail,
    announce: (text) => focusedIn(area) && announce(text, place),
  };
  return { host, present };
}
