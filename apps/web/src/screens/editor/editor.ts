import { computed, type ReadonlySignal, type Signal, signal, untracked } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { toast } from "../../ui/notices.ts";
import { type EditorArt, editorArtOf } from "../drafts/art.ts";
import { type Draft, type DraftLevel, levelTitle, titleAlone } from "../drafts/draft.ts";
import { extentOf, startOf } from "../drafts/drawing.ts";
import { firstInvalid } from "../drafts/faults.ts";
import { optionsOf } from "../drafts/play-options.ts";
import { rulesFault } from "../drafts/rules.ts";
import { campaignCategory, playCampaign, raceFirstLevel } from "../files/play-campaign.ts";
import { WAYS_BACK } from "../files/play-key.tsx";
import { playOnline } from "../online/button.tsx";
import { Pen } from "./model/pen.ts";
import { Session } from "./model/session.ts";
import { type Scrolling, Viewport } from "./model/viewport.ts";
import { CHECKING, ProofQueue, type Verdict } from "./proving/proof-queue.ts";
import { readyWorkers } from "./proving/workers.ts";

/** The parts of an open editor, which its panels share. */
export interface Editor {
  readonly session: Session;
  readonly pen: Pen;
  readonly proofs: ProofQueue;
  readonly view: Viewport;
  readonly art: EditorArt;
  /** The verdict on what the board shows, which is none as soon as a stroke changes it. */
  readonly verdict: ReadonlySignal<Verdict>;
  /** Whether the route, the reachable area or the marks are drawn over the level. */
  readonly showsVerdict: Signal<boolean>;
  playLevel(): void;
  playAll(): void;
  playAllOnline(): void;
  raceLevel(): void;
}

/** The editor that a panel is part of. */
export const OpenEditor = createContext<Editor | undefined>(undefined);

/** The editor that this component is part of. */
export function useEditor(): Editor {
  const editor = useContext(OpenEditor);
  if (!editor) throw new Error("This component must be part of the editor.");
  return editor;
}

/** How the board opens a level that scrolls. The start is looked for only as a level opens, or the view would follow it. */
function scrollingOf(session: Session): Scrolling | undefined {
  if (!session.game.format.widths) return undefined;
  const key = computed(() => `${session.index} of ${session.levels.length}`);
  const start = computed(() => {
    key.value;
    return untracked(() => startOf(session.game, session.level)) ?? { row: 0, column: 0 };
  });
  return { levelKey: () => key.value, start: () => start.value };
}

/** Opens a draft at one of its levels, until `life` aborts. */
export function createEditor(draft: Draft, index: number, life: AbortSignal): Editor {
  const session = new Session(draft, index);
  const { game } = session;
  const proofs = new ProofQueue(game, () => session.draft.rules, readyWorkers(game, life));
  life.addEventListener("abort", () => proofs.stop());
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

  function playAllOnline(): void {
    pen.lift();
    if (canPlay(session.levels)) void playOnline(game, optionsOf(session.draft));
  }

  function raceLevel(): void {
    pen.lift();
    const { draft, level } = session;
    if (canPlay([level])) void raceFirstLevel({ ...draft, name: levelName(), levels: [level] });
  }

  return {
    session,
    pen,
    proofs,
    view: new Viewport(() => extentOf(session.level), scrollingOf(session)),
    art: editorArtOf(game),
    verdict: computed(() => (pen.drawing === session.level ? proofs.verdictOn(session.level) : CHECKING)),
    showsVerdict: signal(true),
    playLevel,
    playAll,
    playAllOnline,
    raceLevel,
  };
}
