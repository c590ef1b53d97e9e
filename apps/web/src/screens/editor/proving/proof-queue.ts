import { computed, signal } from "@preact/signals";
import type { Beatable, Proof } from "@tick-arcade/bots";
import { type RuleValues, type Run, runOf } from "@tick-arcade/core";
import type { DraftLevel, DrawnGame, Fault } from "../../drafts/draft.ts";
import { readingOf } from "../../drafts/faults.ts";
import { rulesFault } from "../../drafts/rules.ts";
import { inputsOf, winAgain } from "./last-win.ts";
import type { ProvingWorker } from "./workers.ts";

/** What is known of a level just now. */
export type Verdict =
  | Proof
  | { readonly verdict: "checking" }
  | { readonly verdict: "invalid"; readonly faults: readonly Fault[] };

/** The verdict on a level that is being drawn or proved. */
export const CHECKING: Verdict = { verdict: "checking" };

/** Each Try harder multiplies the search's budget by this. */
const HARDER = 4;
/** Proofs kept beyond those of the campaign, so that undo needs no new search. */
const SPARE_PROOFS = 32;

interface FiledProof {
  readonly proof: Proof;
  /** A win by `winAgain`. It stands until the search, which may find a shorter way, has a win of its own. */
  readonly isEarly?: boolean;
}

/**
 * Proves levels in a worker, one at a time. A proof is filed under its level's text and the rules, so it can
 * never be shown for any other.
 */
export class ProofQueue {
  private readonly filed = signal<ReadonlyMap<string, FiledProof>>(new Map());
  private readonly efforts = new Map<string, number>();
  private readonly game: DrawnGame;
  private readonly changedRules: () => RuleValues | undefined;
  private readonly startWorker: () => ProvingWorker;
  private readonly wrongRule = computed(() => rulesFault(this.game, this.changedRules()));
  private wanted: readonly DraftLevel[] = [];
  private worker: ProvingWorker | undefined;
  private lastWin: Beatable | undefined;
  /** The key of the proof that the worker is busy with. */
  private asked: string | undefined;

  constructor(game: DrawnGame, changedRules: () => RuleValues | undefined, startWorker: () => ProvingWorker) {
    this.game = game;
    this.changedRules = changedRules;
    this.startWorker = startWorker;
  }

  /** What is known of a level under the rules as they are now. What reads it follows it. */
  verdictOn(level: DraftLevel): Verdict {
    const { faults } = readingOf(this.game, level);
    const wrongRule = this.wrongRule.value;
    if (wrongRule)
      return { verdict: "invalid", faults: [{ message: `in the rules, ${wrongRule}` }, ...faults] };
    if (faults.length > 0) return { verdict: "invalid", faults };
    return this.filed.value.get(this.keyOf(level))?.proof ?? CHECKING;
  }

  /** Proves these levels, the first one first, and drops any other search. */
  want(levels: readonly DraftLevel[]): void {
    this.wanted = levels;
    const next = levels.find((level) => this.needsSearch(level));
    const key = next && this.keyOf(next);
    const isNew = key !== this.asked;
    if (isNew && this.asked !== undefined) this.stop();
    if (isNew && next) void this.ask(next);
    if (isNew && next && next === levels[0]) this.tryLastWin(next);
    const open = levels[0] && this.verdictOn(levels[0]);
    if (open?.verdict === "beatable" && open !== this.lastWin) this.keepWin(open);
  }

  /** Searches again, for longer than the last time. */
  tryHarder(level: DraftLevel): void {
    const key = this.keyOf(level);
    this.efforts.set(key, (this.efforts.get(key) ?? 1) * HARDER);
    this.filed.value = new Map([...this.filed.value].filter(([other]) => other !== key));
    this.want(this.wanted);
  }

  /** Ends the worker: a search cannot be interrupted in any other way. */
  stop(): void {
    this.worker?.end();
    this.worker = undefined;
    this.asked = undefined;
  }

  private keyOf(level: DraftLevel): string {
    const [{ text }, rules] = [readingOf(this.game, level), this.changedRules()];
    return rules ? `${JSON.stringify(rules)}\n${text}` : text;
  }

  private runOf(level: DraftLevel): Run {
    const { game } = this;
    return runOf(game, {
      levels: [game.parseLevel(readingOf(game, level).text)],
      rules: this.changedRules(),
    });
  }

  private needsSearch(level: DraftLevel): boolean {
    const { verdict } = this.verdictOn(level);
    return verdict === "beatable"
      ? !!this.filed.value.get(this.keyOf(level))?.isEarly
      : verdict === "checking";
  }

  private async ask(level: DraftLevel): Promise<void> {
    const key = this.keyOf(level);
    this.asked = key;
    if (!this.worker || this.worker.hasEnded) this.worker = this.startWorker();
    const { worker } = this;
    // Only the open level can be an edit of the one that was won last.
    const earlier = level === this.wanted[0] ? this.lastWin : undefined;
    const search = async () => worker.ask("prove", this.runOf(level), this.efforts.get(key) ?? 1, earlier);
    // Someone's own game may throw, and its author needs to know what.
    const proof = await search().catch(
      (error: Error): Proof => ({ verdict: "unknown", reason: `the search failed: ${error.message}` }),
    );
    // An answer may already be on its way when its worker is ended.
    if (worker !== this.worker) return;
    const foundNothing = proof.verdict === "unknown" && !proof.dependsOnLuck;
    this.asked = undefined;
    this.file(key, { proof: foundNothing ? (this.filed.value.get(key)?.proof ?? proof) : proof });
    this.want(this.wanted);
  }

  private keepWin(win: Beatable): void {
    this.lastWin = win;
    // Once the verdict is on show, and before the next edit.
    setTimeout(() => {
      try {
        inputsOf(this.game, win);
      } catch {
        // Someone's own game may throw in the page. The next edit then waits for its search.
        if (this.lastWin === win) this.lastWin = undefined;
      }
    });
  }

  private tryLastWin(level: DraftLevel): void {
    try {
      const proof = this.lastWin && winAgain(this.game, this.runOf(level), this.lastWin);
      if (proof) this.file(this.keyOf(level), { proof, isEarly: true });
    } catch {
      // Someone's own game may throw. It will in the worker too, which says so in the verdict.
    }
  }

  private file(key: string, proof: FiledProof): void {
    const filed = new Map(this.filed.value).set(key, proof);
    const inUse = new Set(this.wanted.map((level) => this.keyOf(level)));
    const spare = [...filed.keys()].filter((other) => !inUse.has(other));
    for (const old of spare.slice(0, -SPARE_PROOFS)) filed.delete(old);
    this.filed.value = filed;
  }
}
