import { computed } from "@preact/signals";
import * as v from "valibot";
import { newId } from "../../storage/new-id.ts";
import { isCovered, stepBack } from "./screen-stack.ts";

/**
 * A visit to a route has one entry in the browser's history, and gains a second, the cover entry, when a screen
 * or a dialog first covers the route's own. Back from there is a step within the visit. The entry is returned to,
 * never added again: browsers skip entries that a page adds in answer to Back.
 */
const Entry = v.object({ visit: v.string(), isCover: v.boolean() });

let visit = "";
/** The address of what the visit shows, which its screen may have changed on one of the entries only. */
let address = "";

const currentEntry = () => (v.is(Entry, history.state) ? history.state : undefined);

/** Makes the browser's next Back a step within this visit. */
function addCoverEntry(): void {
  const entry = currentEntry();
  if (entry?.visit === visit && !entry.isCover) history.pushState({ visit, isCover: true }, "");
}

/** Changes the present visit's address. */
export function setAddress(url: string): void {
  history.replaceState(history.state, "", url);
  address = location.href;
}

/** Shows the address's route now, and follows links, Back and Forward from then on. */
export function followHistory(showRoute: () => Promise<void>): Promise<void> {
  function beginVisit(): Promise<void> {
    visit = currentEntry()?.visit ?? newId();
    if (!currentEntry()) history.replaceState({ visit, isCover: false }, "");
    address = location.href;
    return showRoute();
  }

  addEventListener("popstate", () => {
    const entry = currentEntry();
    if (entry?.visit !== visit) return beginVisit();
    setAddress(address);
    // With nothing to close, the move is passed on, so that no press of Back or Forward is wasted.
    if (!isCovered()) return history.go(entry.isCover ? 1 : -1);
    if (entry.isCover) return;
    stepBack();
    // A dialog goes only once the page has been drawn again.
    queueMicrotask(() => isCovered() && history.forward());
  });
  const shown = beginVisit();
  computed(isCovered).subscribe((covered) => covered && addCoverEntry());
  return shown;
}
