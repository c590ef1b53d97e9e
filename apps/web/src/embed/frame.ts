import { lazyModule } from "../ui/lazy-module.ts";
import type { ArcadeOptions } from "./api.d.ts";
import frameCss from "./frame.css?inline";
import type { Mounted } from "./start.tsx";

const loadPlayer = lazyModule(() => import("./start.tsx"));

/** Gives an element a shadow root, which keeps the player's styles and the page's apart. */
export function createFrame(element: HTMLElement): ShadowRoot {
  const frame = element.attachShadow({ mode: "open", delegatesFocus: true });
  // A sheet made in code needs no leave from the page's content policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(frameCss);
  frame.adoptedStyleSheets = [sheet];
  return frame;
}

function showNotice(frame: ShadowRoot, role: "status" | "alert", text: string): HTMLElement {
  const notice = Object.assign(document.createElement("div"), {
    className: "notice",
    role,
    textContent: text,
  });
  // Keys can scroll a long list of problems.
  if (role === "alert") notice.tabIndex = 0;
  frame.replaceChildren(notice);
  return notice;
}

/** Fetches the player and puts it in a frame. On a failure the frame shows the cause, and offers `retry`. */
export async function mountIn(
  frame: ShadowRoot,
  readOptions: () => ArcadeOptions,
  signal: AbortSignal,
  retry?: () => void,
): Promise<Mounted> {
  const life = new AbortController();
  const notice = showNotice(frame, "status", "Loading Tick Arcade");
  signal.addEventListener("abort", () => {
    life.abort();
    frame.replaceChildren();
  });
  function fail(error: unknown): void {
    life.abort();
    if (signal.aborted) return;
    const message = error instanceof Error ? error.message : String(error);
    const alert = showNotice(frame, "alert", `Tick Arcade cannot show this.\n\n${message}`);
    if (retry)
      alert.append(
        Object.assign(document.createElement("button"), { textContent: "Try again", onclick: retry }),
      );
    frame.host.dispatchEvent(new ErrorEvent("error", { error, message }));
  }
  try {
    const options = readOptions();
    const arcade = await (await loadPlayer()).start(frame, options, fail, life.signal);
    notice.remove();
    return arcade;
  } catch (error) {
    fail(error);
    throw error;
  }
}
