import { signal } from "@preact/signals";
import { pageDialogs } from "./modal.ts";

const TOAST_MS = 7000;
const KEPT_ANNOUNCEMENTS = 8;

/** Where announcements are made while no dialog is open. */
export const PAGE = "page";

type Tone = "check" | "warning";

/** The latest things said to screen readers, each with the place of the live region that says it. */
export const announcements = signal<readonly { id: number; text: string; place: string }[]>([]);

/** The notices on show. No two read alike. */
export const toasts = signal<readonly { text: string; tone: Tone }[]>([]);

function say(text: string, place: string): void {
  const said = announcements.value;
  const id = (said.at(-1)?.id ?? 0) + 1;
  announcements.value = [...said, { id, text, place }].slice(-KEPT_ANNOUNCEMENTS);
}

/** Says something to screen readers alone. A modal dialog silences the page, so by default the top one says it. */
export function announce(text: string, place?: string): void {
  // A dialog that has just been closed is there until the page has been drawn again.
  queueMicrotask(() => say(text, place ?? pageDialogs.value.at(-1)?.id ?? PAGE));
}

/** Shows and announces a short notice that needs no answer. */
export function toast(text: string, tone: Tone = "check"): void {
  if (toasts.peek().some((shown) => shown.text === text)) return;
  toasts.value = [...toasts.peek(), { text, tone }];
  if (pageDialogs.peek().length > 0) announce(text);
  setTimeout(() => (toasts.value = toasts.value.filter((shown) => shown.text !== text)), TOAST_MS);
}
