import type { Drawing, RuleValue } from "@tick-arcade/core";
import { type Draft, type DraftLevel, type DrawnGame, drawnGame } from "../../drafts/draft.ts";
import { findDraft, saveDraft } from "../../drafts/drafts.ts";
import { withRule } from "../../drafts/rules.ts";
import { Changes } from "./changes.ts";
import { keepUndoSteps, type Moment, type Step, type UndoSteps, undoStepsOf } from "./undo.ts";

/** A draft that is open: every change to it can be undone, and is saved at once. */
export class Session extends Changes {
  readonly game: DrawnGame;
  draft: Draft;
  /** The open level's place in the campaign. */
  index = 0;
  private readonly steps: UndoSteps;
  /** The box that is being typed in, the step that its typing has made so far, and what redo had before it. */
  private typing: { readonly box: object; readonly step: Step; readonly undone: Step[] } | undefined;
  private isSaving = false;

  constructor(draft: Draft, index = 0) {
    super();
    this.game = drawnGame(draft.game);
    this.draft = draft;
    this.steps = undoStepsOf(draft);
    this.select(index);
  }

  get levels(): DraftLevel[] {
    return this.draft.levels;
  }

  get level(): DraftLevel {
    return this.levels[this.index];
  }

  get canUndo(): boolean {
    return this.steps.done.length > 0;
  }

  get canRedo(): boolean {
    return this.steps.undone.length > 0;
  }

  /** Opens the level at `index`, or the nearest that there is. */
  select(index: number): void {
    this.index = Math.max(0, Math.min(index, this.levels.length - 1));
    this.changed();
  }

  rename(name: string): void {
    this.save({ name });
    this.changed();
  }

  /** Replaces the open level's drawing. */
  draw({ grid, seconds }: Drawing): void {
    this.replace({ name: this.level.name, grid, seconds });
  }

  /** Replaces the open level. */
  replace(level: DraftLevel): void {
    this.commit({ levels: this.levels.with(this.index, level), index: this.index });
  }

  /** Changes the open level as a box is typed in. `change` is given the level as it was before the first key. */
  type(box: object, change: (level: DraftLevel) => DraftLevel): void {
    this.typeStep(box, ({ levels, index }) => ({ levels: levels.with(index, change(levels[index])) }));
  }

  /** Sets a rule for every level of the draft, as a box is typed in. */
  typeRule(box: object, name: string, value: RuleValue): void {
    this.typeStep(box, ({ rules }) => ({ rules: withRule(this.game, rules, name, value) }));
  }

  /** Goes back to the game's own rules. */
  resetRules(): void {
    this.commit({ rules: undefined });
  }

  /** Forgets the draft's value for a rule, which its game may no longer have. */
  removeRule(name: string): void {
    this.commit({ rules: withRule(this.game, this.draft.rules, name, undefined) });
  }

  /** Takes back all that has been typed in a box so far, as if it never had been. */
  takeBackTyping(box: object): void {
    const typing = this.typingIn(box);
    if (!typing) return;
    this.endTyping();
    this.steps.done.pop();
    this.steps.undone.push(...typing.undone);
    this.enter(typing.step.before);
  }

  /** Ends a step of undo, which is all that has been typed in one box. */
  endTyping(): void {
    this.typing = undefined;
  }

  /** Adds a level after the open one, and opens it. */
  insert(level: DraftLevel): void {
    const index = this.index + 1;
    this.commit({ levels: this.levels.toSpliced(index, 0, level), index });
  }

  /** Removes the open level, unless it is the only one. */
  remove(): void {
    const levels = this.levels.toSpliced(this.index, 1);
    if (levels.length > 0) this.commit({ levels, index: Math.min(this.index, levels.length - 1) });
  }

  /** Moves a level to another place in the campaign, and opens it. */
  move(from: number, to: number): void {
    if (from === to || !this.levels[to]) return;
    this.commit({ levels: this.levels.toSpliced(from, 1).toSpliced(to, 0, this.levels[from]), index: to });
  }

  undo(): void {
    const step = this.steps.done.pop();
    if (!step) return;
    this.steps.undone.push(step);
    this.enter(step.before);
  }

  redo(): void {
    const step = this.steps.undone.pop();
    if (!step) return;
    this.steps.done.push(step);
    this.enter(step.after);
  }

  /** Takes up what another tab has saved to this draft, as a step that can be undone. */
  catchUp(): void {
    const stored = findDraft(this.draft.id);
    if (this.isSaving || !stored || stored.revision === this.draft.revision) return;
    const { levels, rules } = stored;
    this.steps.add({
      before: this.now,
      after: { levels, rules, index: Math.min(this.index, levels.length - 1) },
    });
    this.draft = stored;
    keepUndoSteps(stored, this.steps);
    this.select(this.index);
  }

  private get now(): Moment {
    return { levels: this.levels, rules: this.draft.rules, index: this.index };
  }

  /** The typing in a box, if nothing else has happened since. */
  private typingIn(box: object) {
    const { typing, steps, index } = this;
    const goesOn =
      typing?.box === box && typing.step === steps.done.at(-1) && typing.step.after.index === index;
    return goesOn ? typing : undefined;
  }

  private typeStep(box: object, change: (before: Moment) => Partial<Moment>): void {
    const { steps } = this;
    const typing = this.typingIn(box);
    if (typing) steps.done.pop();
    const before = typing?.step.before ?? this.now;
    const step = { before, after: { ...before, ...change(before) } };
    this.typing = { box, step, undone: typing?.undone ?? [...steps.undone] };
    steps.add(step);
    this.enter(step.after);
  }

  private commit(change: Partial<Moment>): void {
    const after = { ...this.now, ...change };
    this.steps.add({ before: this.now, after });
    this.enter(after);
  }

  private enter({ levels, rules, index }: Moment): void {
    this.save({ levels, rules });
    this.select(index);
  }

  private save(change: Partial<Draft>): void {
    this.isSaving = true;
    this.draft = saveDraft({ ...this.draft, ...change });
    this.isSaving = false;
    keepUndoSteps(this.draft, this.steps);
  }
}
