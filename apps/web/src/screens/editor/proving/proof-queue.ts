import type { Beatable, Proof } from "@tick-arcade/bots";
import type { RuleValues } from "@tick-arcade/core";
import type { DraftLevel, DrawnGame, Fault } from "../../drafts/draft.ts";
import { readingOf } from "../../drafts/faults.ts";
import { rulesFault } from "../../drafts/rules.ts";
import { Changes } from "../model/changes.ts";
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

/**
 * Proves levels in a worker, one at a time. A proof is filed under its level's text and the rules, so it can
 * never be shown for any other.
 */
export class ProofQueue extends Changes {
  private readonly proofs = new Map<string, Proof>();
  /** Wins by `winAgain`. Each stands until the search, which may find a shorter way, has a win of its own. */
  private readonly earlyWins = new Map<string, Beatable>();
  private readonly efforts = new Map<string, number>();
  private readonly game: DrawnGame;
  private readonly startWorker: () => ProvingWorker;
  private wanted: readonly DraftLevel[] = [];
  private worker: ProvingWorker | undefined;
  private lastWin: Beatable | undefined;
  private rules: RuleValues | undefined;
  private wrongRule: Fault[] = [];
  /** The key of the proof that the worker is busy with. */
  private asked: string | undefined;

  constructor(game: DrawnGame, startWorker: () => ProvingWorker) {
    super();
    this.game = game;
    this.startWorker = startWorker;
  }

  /** Gives verdicts under these changed rules from now on. */
  useRules(rules: RuleValues | undefined): void {
    if (JSON.stringify(rules) === JSON.stringify(this.rules)) return;
    this.rules = rules;
    const fault = rulesFault(this.game, rules);
    this.wrongRule = fault ? [{ message: `in the rules, ${fault}` }] : [];
  }

  verdictOn(level: DraftLevel): Verdict {
    const { faults } = readingOf(this.game, level);
    if (faults.length + this.wrongRule.length === 0) {
      const key = this.keyOf(level);
      return this.proofs.get(key) ?? this.earlyWins.get(key) ?? CHECKING;
    }
    return { verdict: "invalid", faults: [...this.wrongRule, ...faults] };
  }

  /** Proves these levels, the first one first, and drops any other search. */
  want(levels: readonly DraftLevel[]): void {
    this.wanted = levels;
    const next = levels.find(
      (level) => this.verdictOn(level).verdict !== "invalid" && !this.proofs.has(this.keyOf(level)),
    );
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
    this.proofs.delete(key);
    this.want(this.wanted);
    this.changed();
  }

  /** Ends the worker: a search cannot be interrupted in any other way. */
  stop(): void {
    this.worker?.end();
    this.worker = undefined;
    this.asked = undefined;
  }

  private keyOf(level: DraftLevel): string {
    const { text } = readingOf(this.game, level);
    return this.rules ? `${JSON.stringify(this.rules)}\n${text}` : text;
  }

  private async ask(level: DraftLevel): Promise<void> {
    this.asked = this.keyOf(level);
    if (!this.worker || this.worker.hasEnded) this.worker = this.startWorker();
    const { worker, rules } = this;
    const effort = this.efforts.get(this.asked) ?? 1;
    const proof = await worker
      .ask("prove", readingOf(this.game, level).text, { rules, effort })
      // Someone's own game may throw, and its author needs to know what.
      .catch(
        (error: Error): Proof => ({ verdict: "unknown", reason: `the search failed: ${error.message}` }),
      );
    // An answer may already be on its way when its worker is ended.
    if (worker === this.worker) this.file(proof);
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
    const { game, rules, lastWin } = this;
    try {
      const win = lastWin && winAgain(game, readingOf(game, level).text, rules, lastWin);
      if (!win) return;
      this.earlyWins.set(this.keyOf(level), win);
    } catch {
      // Someone's own game may throw. It will in the worker too, which says so in the verdict.
      return;
    }
    const [oldest] = this.earlyWins.keys();
    if (this.earlyWins.size > SPARE_PROOFS) this.earlyWins.delete(oldest);
    this.changed();
  }

  private file(proof: Proof): void {
    if (this.asked !== undefined) {
      const early = this.earlyWins.get(this.asked);
      const foundNothing = proof.verdict === "unknown" && !proof.dependsOnLuck;
      this.proofs.set(this.asked, foundNothing ? (early ?? proof) : proof);
      this.earlyWins.delete(this.asked);
    }
    this.asked = undefined;
    const inUse = new Set(this.wanted.map((level) => this.keyOf(level)));
    const spare = [...this.proofs.keys()].filter((key) => !inUse.has(key));
    for (const key of spare.slice(0, -SPARE_PROOFS)) this.proofs.delete(key);
    this.want(this.wanted);
    this.changed();
  }
}
