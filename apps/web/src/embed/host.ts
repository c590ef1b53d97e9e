import { followDevice } from "../input/device.ts";
import { clickWithAnyFinger } from "../input/second-finger.ts";
import type { Host } from "../player/host.ts";
import { focusedIn, h, liveRegion, sayIn } from "../ui/dom.ts";
import { useStyles } from "./styles.ts";

const WARNING_MS = 7000;
/** Fetched beside the game and its files. A failure shows when a stage is asked for. */
const stageCode = import("../stage/index.ts");
stageCode.catch(() => {});

/** Makes a frame in someone's page a home for a player, until the signal aborts. */
export async function createHost(
  frame: ShadowRoot,
  { audio, fail }: Pick<Host, "audio" | "fail">,
  signal: AbortSignal,
): Promise<Host> {
  const { createStage } = await stageCode;
  const stage = await createStage(h("div"));
  if (signal.aborted) stage.destroy();
  signal.throwIfAborted();
  const news = liveRegion();
  const area = h("div", { class: "embedded", tabindex: -1, lang: "en" }, news);
  const calm = matchMedia("(prefers-reduced-motion: reduce)");

  function followMotion(apply: (reduced: boolean) => void, whileShown: AbortSignal): void {
    calm.addEventListener("change", () => apply(calm.matches), { signal: whileShown });
    apply(calm.matches);
  }

  function warn(text: string): void {
    const warning = area.appendChild(h("p", { class: "warning", "aria-live": "polite" }, text));
    setTimeout(() => warning.remove(), WARNING_MS);
  }

  useStyles(frame, signal);
  followMotion((reduced) => area.classList.toggle("reduced-motion", reduced), signal);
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
