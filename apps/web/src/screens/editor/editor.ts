import { computed, signal, untracked } from "@preact/signals";
import { createRef } from "preact";
import { provided } from "../../ui/context.ts";
import { toast } from "../../ui/notices.ts";
import { editorArtOf } from "../drafts/art.ts";
import { type Campaign, type Draft, levelAlone, levelTitle } from "../drafts/draft.ts";
import { extentOf, startOf } from "../drafts/drawing.ts";
import { firstInvalid } from "../drafts/faults.ts";
import { optionsOf } from "../drafts/play-options.ts";
import { rulesFault } from "../drafts/rules.ts";
import { campaignCategory, playCampaign, raceFirstLevel } from "../files/play-campaign.ts";
import { playOnline } from "../online/button.tsx";
import { Pen } from "./model/pen.ts";
import { Session } from "./model/session.ts";
import { type Scrolling, Viewport } from "./model/viewport.ts";
import { CHECKING, ProofQueue } from "./proving/proof-queue.ts";
import { readyWorkers } from "./proving/workers.ts";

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
export function createEditor(draft: Draft, index: number, life: AbortSignal) {
  const session = new Session(draft, index);
  const { game } = session;
  const proofs = new ProofQueue(game, () => session.draft.rules, readyWorkers(game, life));
  life.addEventListener("abort", () => proofs.stop());
  const pen = new Pen(session);

  /** Ends any stroke, and plays the open level or all. If they cannot be played, it says why and shows where. */
  function tryOut(which: "level" | "all", play: (campaign: Campaign) => unknown): void {
    pen.lift();
    const campaign = which === "all" ? session.draft : levelAlone(session.draft, session.index);
    const broken = campaign.levels[firstInvalid(game, campaign.levels)];
    const wrongRule = rulesFault(game, campaign.rules);
    if (broken) {
      if (broken !== session.level) session.select(session.levels.indexOf(broken));
      const title = levelTitle(broken, session.index);
      toast(`${title} cannot be played until its problems are mended.`, "warning");
    } else if (wrongRule) toast(`The rules must be mended first: ${wrongRule}.`, "warning");
    else play(campaign);
  }

  /** Played under its own number, a level has the look that it has in the campaign. */
  function playInPlace(alone: Campaign) {
    const startLevel = session.index + 1;
    const levels = Array(startLevel).fill(session.level);
    return playCampaign({ ...alone, levels }, { startLevel, category: campaignCategory(alone) }, true);
  }

  const board = createRef<HTMLCanvasElement>();
  const playLevel = () => tryOut("level", playInPlace);
  return {
    session,
    pen,
    proofs,
    view: new Viewport(() => extentOf(session.level), scrollingOf(session)),
    art: editorArtOf(game),
    /** The verdict on what the board shows, which is none as soon as a stroke changes it. */
    verdict: computed(() => (pen.drawing === session.level ? proofs.verdictOn(session.level) : CHECKING)),
    /** Whether the route, the reachable area or the marks are drawn over the level. */
    showsVerdict: signal(true),
    /** Whether a small screen shows the levels and files in place of the board. */
    showsLevels: signal(false),
    board,
    focusBoard: () => board.current?.focus(),
    playLevel,
    playAll: () =>
      session.levels.length > 1 ? tryOut("all", (all) => playCampaign(all, {}, true)) : playLevel(),
    playAllOnline: () => tryOut("all", (all) => playOnline(game, optionsOf(all))),
    raceLevel: () => tryOut("level", raceFirstLevel),
  };
}

/** The parts of an open editor, which its panels share. */
export type Editor = ReturnType<typeof createEditor>;

/** The editor that a panel is part of. */
export const [OpenEditor, useEditor] = provided<Editor>("the editor");
