import type { Draft } from "../../drafts/draft.ts";

const MAX_STEPS = 1000;

/** What undo restores: a draft's contents, and which level was open. */
export type Snapshot = Pick<Draft, "levels" | "rules"> & { readonly index: number };

/** One change that can be undone. */
export interface Step {
  readonly before: Snapshot;
  readonly after: Snapshot;
}

/** The steps that led to a draft, and those that were taken back. */
export class UndoSteps {
  readonly done: Step[] = [];
  readonly undone: Step[] = [];

  add(step: Step): void {
    this.done.push(step);
    if (this.done.length > MAX_STEPS) this.done.shift();
    this.undone.length = 0;
  }
}

const kept = new Map<string, { revision: string; steps: UndoSteps }>();

/** The steps that this tab last had for a draft, unless it has been changed elsewhere since. */
export function undoStepsOf({ id, revision }: Draft): UndoSteps {
  const last = kept.get(id);
  return last?.revision === revision ? last.steps : new UndoSteps();
}

/** Keeps a draft's steps for as long as the page lives, so that leaving the editor loses none. */
export function keepUndoSteps({ id, revision }: Draft, steps: UndoSteps): void {
  kept.set(id, { revision, steps });
}
