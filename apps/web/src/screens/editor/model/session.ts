import { batch, type Signal, signal } from "@preact/signals";
import type { Drawing, RuleValue } from "@tick-arcade/core";
import { type Draft, type DraftLevel, type DrawnGame, drawnGame } from "../../drafts/draft.ts";
import { findDraft, saveDraft } from "../../drafts/drafts.ts";
import { withRule } from "../../drafts/rules.ts";
import { keepUndoSteps, type Snapshot, type Step, type UndoSteps, undoStepsOf } from "./undo.ts";

/** What a number box holds, which may be half typed, or refused. */
export interface TypedText {
  readonly label: string;
  readonly text: string;
  readonly isApplied: boolean;
  readonly error?: string | undefined;
}

interface SessionState {
  readonly draft: Draft;
  readonly index: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** By box. Any other change drops them, and the boxes show the draft again. */
  readonly typed: Readonly<Record<string, TypedText>>;
}

/** A draft that is open: every change to it can be undone, and is saved at once. What reads it follows it. */
export class Session {
  readonly game: DrawnGame;
  /** A new object after every change. */
  readonly state: Signal<SessionState>;
  private readonly steps: UndoSteps;
  /** The box that is being typed in, the step that its typing has made so far, and what redo had before it. */
  private typing: { readonly box: string; readonly step: Step; readonly undone: Step[] } | undefined;

  constructor(draft: Draft, index = 0) {
    this.game = drawnGame(draft.game);
    this.steps = undoStepsOf(draft);
    this.state = signal(this.stateOf(draft, index));
  }

  get draft(): Draft {
    return this.state.value.draft;
  }

  /** The open level's place in the campaign. */
  get index(): number {
    return this.state.value.index;
  }

  get levels(): DraftLevel[] {
    return this.draft.levels;
  }

  get level(): DraftLevel {
    return this.levels[this.index];
  }

  /** The label of the first box that holds something which the draft does not. */
  get unapplied(): string | undefined {
    return Object.values(this.state.value.typed).find(({ isApplied }) => !isApplied)?.label;
  }

  /** Opens the level at `index`, or the nearest that there is. */
  select(index: number): void {
    this.state.value = this.stateOf(this.draft, index);
  }

  rename(name: string): void {
    this.save({ name }, this.index);
  }

  /** Lets a box show its own text until the next change. */
  keepTyped(box: string, text: TypedText): void {
    const state = this.state.value;
    this.state.value = { ...state, typed: { ...state.typed, [box]: text } };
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
  type(box: string, change: (level: DraftLevel) => DraftLevel): void {
    this.typeStep(box, ({ levels, index }) => ({ levels: levels.with(index, change(levels[index])) }));
  }

  /** Sets a rule for every level of the draft, as a box is typed in. */
  typeRule(box: string, name: string, value: RuleValue): void {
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
  takeBackTyping(box: string): void {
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
    if (!stored || stored.revision === this.draft.revision) return;
    const { levels, rules } = stored;
    this.steps.add({
      before: this.now,
      after: { levels, rules, index: Math.min(this.index, levels.length - 1) },
    });
    this.show(stored, this.index);
  }

  private get now(): Snapshot {
    return { levels: this.levels, rules: this.draft.rules, index: this.index };
  }

  /** The typing in a box, if nothing else has happened since. */
  private typingIn(box: string) {
    const { typing, steps, index } = this;
    const goesOn =
      typing?.box === box && typing.step === steps.done.at(-1) && typing.step.after.index === index;
    return goesOn ? typing : undefined;
  }

  private typeStep(box: string, change: (before: Snapshot) => Partial<Snapshot>): void {
    const { steps } = this;
    const typing = this.typingIn(box);
    if (typing) steps.done.pop();
    const before = typing?.step.before ?? this.now;
    const step = { before, after: { ...before, ...change(before) } };
    this.typing = { box, step, undone: typing?.undone ?? [...steps.undone] };
    steps.add(step);
    this.enter(step.after);
  }

  private commit(change: Partial<Snapshot>): void {
    const after = { ...this.now, ...change };
    this.steps.add({ before: this.now, after });
    this.enter(after);
  }

  private enter({ levels, rules, index }: Snapshot): void {
    this.save({ levels, rules }, index);
  }

  private save(change: Partial<Draft>, index: number): void {
    // As one change, or `catchUp` would take this save for another tab's.
    batch(() => this.show(saveDraft({ ...this.draft, ...change }), index));
  }

  private show(draft: Draft, index: number): void {
    keepUndoSteps(draft, this.steps);
    this.state.value = this.stateOf(draft, index);
  }

  private stateOf(draft: Draft, index: number): SessionState {
    return {
      draft,
      index: Math.max(0, Math.min(index, draft.levels.length - 1)),
      canUndo: this.steps.done.length > 0,
      canRedo: this.steps.undone.length > 0,
      typed: {},
    };
  }
}
