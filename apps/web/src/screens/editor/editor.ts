import { toast } from "../../ui/notices.ts";
import { type EditorArt, loadEditorArt } from "../drafts/art.ts";
import { type Draft, type DraftLevel, levelTitle, titleAlone } from "../drafts/draft.ts";
import { firstInvalid } from "../drafts/faults.ts";
import { rulesFault } from "../drafts/rules.ts";
import { campaignCategory, playCampaign, raceFirstLevel } from "../files/play-campaign.ts";
import { WAYS_BACK } from "../files/play-key.ts";
import { Pen } from "./model/pen.ts";
import { Session } from "./model/session.ts";
import { UnsavedFields } from "./model/unsaved.ts";
import { Viewport } from "./model/viewport.ts";
import { CHECKING, ProofQueue, type Verdict } from "./proving/proof-queue.ts";
import { readyWorkers } from "./proving/workers.ts";

/** The parts of an open editor, which its panels share. */
export interface Editor {
  readonly session: Session;
  readonly unsaved: UnsavedFields;
  readonly pen: Pen;
  readonly prover: ProofQueue;
  readonly view: Viewport;
  readonly art: EditorArt;
  /** Aborts when the editor closes. */
  readonly signal: AbortSignal;
  /** The verdict on what the board shows, which is none as soon as a stroke changes it. */
  verdict(): Verdict;
  playLevel(): void;
  playAll(): void;
  raceLevel(): void;
}

/** Opens a draft at one of its levels. */
export async function createEditor(draft: Draft, index: number, signal: AbortSignal): Promise<Editor> {
  const session = new Session(draft, index);
  const { game } = session;
  const prover = new ProofQueue(game, readyWorkers(game, signal));
  // Before the pen or any panel follows the session, so that none shows a verdict under the last rules.
  session.follow(() => prover.useRules(session.draft.rules));
  signal.addEventListener("abort", () => prover.stop());
  const pen = new Pen(session);

  /** Whether these levels can be played. If not, it says why, and shows the first that is broken. */
  function canPlay(levels: DraftLevel[]): boolean {
    const broken = levels[firstInvalid(game, levels)];
    const wrongRule = rulesFault(game, session.draft.rules);
    if (broken) {
      if (broken !== session.level) session.select(session.levels.indexOf(broken));
      toast(
        `${levelTitle(broken, session.index)} cannot be played until its problems are mended.`,
        "warning",
      );
    } else if (wrongRule) toast(`The rules must be mended first: ${wrongRule}.`, "warning");
    return !broken && !wrongRule;
  }

  const levelName = () => titleAlone(session.draft, session.index);

  function playLevel(): void {
    pen.lift();
    const { draft, level, index } = session;
    if (!canPlay([level])) return;
    const alone = { ...draft, name: levelName(), levels: [level] };
    // Played under its own number, it has the look that it has in the campaign.
    const levels = Array(index + 1).fill(level);
    const options = { startLevel: index + 1, category: campaignCategory(alone), ...WAYS_BACK };
    void playCampaign({ ...alone, levels }, options);
  }

  function playAll(): void {
    pen.lift();
    if (session.levels.length === 1) playLevel();
    else if (canPlay(session.levels)) void playCampaign(session.draft, WAYS_BACK);
  }

  function raceLevel(): void {
    pen.lift();
    const { draft, level } = session;
    if (canPlay([level])) void raceFirstLevel({ ...draft, name: levelName(), levels: [level] });
  }

  return {
    session,
    unsaved: new UnsavedFields(),
    pen,
    prover,
    view: new Viewport(),
    art: await loadEditorArt(game),
    signal,
    verdict: () => (pen.drawing === session.level ? prover.verdictOn(session.level) : CHECKING),
    playLevel,
    playAll,
    raceLevel,
  };
}
