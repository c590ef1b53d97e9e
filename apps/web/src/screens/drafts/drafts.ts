import * as v from "valibot";
import { newId } from "../../storage/new-id.ts";
import { defineStore } from "../../storage/store.ts";
import { gameId } from "../catalog.ts";
import { blankLevel, type Campaign, Draft, type DraftLevel, type DrawnGame, titleOf } from "./draft.ts";
import { readLevel } from "./faults.ts";

/** A draft that differs between a backup and this browser is kept both ways. */
function mergeDrafts(here: Draft[], restored: Draft[]): Draft[] {
  const missing = restored.filter(({ revision }) => !here.some((draft) => draft.revision === revision));
  const apart = (draft: Draft) =>
    here.some(({ id }) => id === draft.id)
      ? { ...draft, id: newId(), name: `${titleOf(draft)} (backup)` }
      : draft;
  return [...here, ...missing.map(apart)];
}

/** Every draft, the last one saved first. */
export const drafts = defineStore({
  key: "drafts",
  version: 2,
  // Version 2 adds rules, which a tab of version 1 would drop at its next save.
  migrations: { 1: (old) => old },
  schema: v.array(Draft),
  fallback: [],
  merge: mergeDrafts,
});

/** Whether a draft that is more than a blank one has been saved in this tab. */
let hasWork = false;

/** Whether an author's work exists only in this tab's memory. */
export function isWorkAtRisk(): boolean {
  return !drafts.isKept() && hasWork;
}

// On every screen, since a draft that cannot be stored lives on after the editor closes.
globalThis.addEventListener?.("beforeunload", (event) => isWorkAtRisk() && event.preventDefault());

/** The stored draft with this id. */
export function findDraft(id: string): Draft | undefined {
  return drafts.read().find((draft) => draft.id === id);
}

/**
 * Stores a changed draft, and returns it as stored. If another tab has saved it since this one read it, both
 * are kept: this one becomes a copy, with an id of its own.
 */
export function saveDraft(draft: Draft): Draft {
  const stored = findDraft(draft.id);
  const isOvertaken = stored !== undefined && stored.revision !== draft.revision;
  const copy = isOvertaken && { id: newId(), name: `${titleOf(draft)} (copy)` };
  const saved = { ...draft, ...copy, revision: newId(), savedAtMs: Date.now() };
  hasWork = true;
  drafts.update((all) => [saved, ...all.filter(({ id }) => id !== saved.id)]);
  return saved;
}

/** Stores levels as a new draft, beside all the others. */
export function addDraft({ game, name, levels, rules }: Campaign): Draft {
  return saveDraft({ id: newId(), revision: "", savedAtMs: 0, game, name, levels, rules });
}

/** A blank level; or the game's first, if it marks no goal, since a blank one could then not be won. */
function firstLevelOf(game: DrawnGame): DraftLevel {
  const [shipped] = game.campaign();
  const hasGoal = game.format.legend.some(({ goal }) => goal);
  return hasGoal || !shipped ? blankLevel(game) : readLevel(game, shipped.text, shipped.title).level;
}

/** Stores a new draft of one level to begin with. */
export function blankDraft(game: DrawnGame): Draft {
  const hadWork = hasWork;
  const draft = addDraft({ game: gameId(game), name: "", levels: [firstLevelOf(game)] });
  hasWork = hadWork;
  return draft;
}

/** A game's draft that was saved last, or a new blank one. */
export function latestDraftOf(game: DrawnGame): Draft {
  return drafts.read().find((draft) => draft.game === gameId(game)) ?? blankDraft(game);
}

/** Removes a draft for good. */
export function deleteDraft(id: string): void {
  drafts.update((all) => all.filter((draft) => draft.id !== id));
}

/** The editor's route for a draft, open at the level with this index. */
export function routeOf({ id }: Draft, index = 0): string {
  return `/editor/${id}/${index + 1}`;
}
