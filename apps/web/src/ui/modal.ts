import { signal } from "@preact/signals";
import { focusedIn } from "./focus.ts";
import { focusFirst, recoverFocus } from "./menu-navigation.ts";

/** The dialogs that cover the page, the top one last. */
export const pageDialogs = signal<readonly HTMLDialogElement[]>([]);

/** Opens a dialog over the whole page until the signal aborts. */
export function coverPage(dialog: HTMLDialogElement, life: AbortSignal): void {
  dialog.showModal();
  focusFirst(dialog);
  focusedIn(dialog)?.scrollIntoView({ block: "nearest" });
  pageDialogs.value = [...pageDialogs.peek(), dialog];
  life.addEventListener("abort", () => {
    dialog.close();
    pageDialogs.value = pageDialogs.peek().filter((other) => other !== dialog);
    // What opened it may have gone meanwhile.
    queueMicrotask(recoverFocus);
  });
}

/** Opens a dialog over one element. The rest of the page stays in use, and keeps the focus if it has it. */
export function coverArea(dialog: HTMLDialogElement, area: HTMLElement, life: AbortSignal): void {
  const covered = [...area.children].filter(
    (child) => !child.matches("[inert], [aria-live]") && !child.contains(dialog),
  );
  dialog.open = true;
  if (focusedIn(area)) focusFirst(dialog);
  for (const child of covered) child.toggleAttribute("inert", true);
  life.addEventListener("abort", () => {
    for (const child of covered) child.toggleAttribute("inert", false);
    if (focusedIn(dialog)) area.focus({ preventScroll: true });
  });
}

/** The buttons that close the page's dialogs, the top one last. A dialog that is part of its screen has none. */
export function dialogClosers(): HTMLElement[] {
  return pageDialogs.value
    .filter((dialog) => !dialog.hasAttribute("data-part-of-screen"))
    .flatMap((dialog) => dialog.querySelector<HTMLElement>("[data-back]") ?? []);
}
