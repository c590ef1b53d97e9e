import { signal } from "@preact/signals";

/**
 * The dialogs that a player can have over its game. The session's mode brings the pause menu, the interlude between
 * lives and levels, and the ending; the others are opened by name.
 */
export type DialogName = "pause" | "interlude" | "ending" | "players" | "briefing" | "opening" | "cover";

/** The class that tells a player's own dialog from any other in its area. */
export const OWN_DIALOG = "of-play";

/** Which of its own dialogs a player shows. Logic asks this and not the page, which is drawn a moment later. */
export function createOwnDialog(area: HTMLElement) {
  const inArea = area.getElementsByTagName("dialog");
  /** Each opening is a new object, and so a new dialog. */
  const shown = signal<{ name: DialogName }>();
  let coming: { name: DialogName; inMs: number } | undefined;

  const countOthers = () =>
    [...inArea].filter(({ open, classList }) => open && !classList.contains(OWN_DIALOG)).length;

  /** Shows a dialog at once, or none, in place of any that shows or is coming. */
  function open(name: DialogName | undefined): void {
    coming = undefined;
    shown.value = name && { name };
  }

  function frame(elapsedMs: number): void {
    if (!coming) return;
    coming.inMs -= elapsedMs;
    if (coming.inMs <= 0 && countOthers() === 0) open(coming.name);
  }

  return {
    shown,
    open,
    frame,
    /** Opens a dialog after so long, once no other is in its way. */
    openAfter(inMs: number, name: DialogName): void {
      open(undefined);
      coming = { name, inMs };
      frame(0);
    },
    /** How many dialogs lie over the game, whoever's they are. */
    count: () => countOthers() + (shown.peek() ? 1 : 0),
    /** Whether a dialog from elsewhere is open. */
    isCovered: () => countOthers() > 0,
  };
}
