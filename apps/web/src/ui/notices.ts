import { h } from "./dom.ts";
import { icon } from "./icons.ts";

const TOAST_MS = 7000;
const KEPT_ANNOUNCEMENTS = 4;

const announcements = h("div", { class: "visually-hidden", role: "log", "aria-live": "polite" });
const toasts = h("div", { class: "toasts", role: "status" });

/** Puts the live regions in the page. Screen readers only follow those that were there before the news. */
export function mountNotices(): void {
  document.body.append(h("aside", { "aria-label": "Notices" }, announcements, toasts));
}

/** Says something to screen readers alone. */
export function announce(text: string): void {
  announcements.append(h("p", {}, text));
  if (announcements.childElementCount > KEPT_ANNOUNCEMENTS) announcements.firstElementChild?.remove();
}

/** Shows and announces a short notice that needs no answer. */
export function toast(text: string, tone: "check" | "warning" = "check"): void {
  if ([...toasts.children].some((shown) => shown.textContent === text)) return;
  const notice = h("p", { class: `toast ${tone}` }, icon(tone), h("span", {}, text));
  toasts.append(notice);
  setTimeout(() => notice.remove(), TOAST_MS);
}
