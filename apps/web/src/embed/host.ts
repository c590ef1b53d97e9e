import { followDevice } from "../input/device.ts";
import { clickWithAnyFinger } from "../input/second-finger.ts";
import type { Host } from "../player/host.ts";
import { Stage } from "../stage/stage.ts";
import { CanvasSurface } from "../stage/surfaces/canvas-surface.ts";
import { focusedIn, h, liveRegion, sayIn } from "../ui/dom.ts";
import { useStyles } from "./styles.ts";

const WARNING_MS = 7000;

/** A browser gives a page only a few WebGL contexts, and takes the oldest back, so a guest uses none. */
const createSurface = () => new CanvasSurface();

/** Makes a frame in someone's page a home for a player, until the signal aborts. */
export function createHost(
  frame: ShadowRoot,
  { audio, fail }: Pick<Host, "audio" | "fail">,
  signal: AbortSignal,
): Host {
  const stage = new Stage(createSurface(), async () => createSurface());
  const news = liveRegion();
  const area = h("div", { class: "embedded", tabindex: -1, lang: "en" }, news);
  const calm = matchMedia("(prefers-reduced-motion: reduce)");

  function followMotion(apply: (reduced: boolean) => void, whileShown: AbortSignal): void {
    calm.addEventListener("change", () => apply(calm.matches), { signal: whileShown });
    apply(calm.matches);
  }

  function warn(text: string): void {
    const warning = h("p", { class: "warning", "aria-live": "polite" }, text);
    area.prepend(warning);
    setTimeout(() => warning.remove(), WARNING_MS);
  }

  useStyles(frame, signal);
  followDevice(area, signal);
  clickWithAnyFinger(area, signal);
  // The touch controls take no focus by themselves.
  area.addEventListener("pointerup", () => focusedIn(area) ?? area.focus({ preventScroll: true }));
  frame.append(area);
  // After the player, which listens later, has left the stage.
  signal.addEventListener("abort", () => queueMicrotask(() => stage.destroy()));
  return {
    area,
    stage,
    audio,
    followMotion,
    warn,
    fail,
    announce: (text) => focusedIn(area) && sayIn(news, text),
  };
}
