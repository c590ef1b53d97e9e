import { useSignal } from "@preact/signals";
import type { Cell } from "@tick-arcade/core";
import { useLayoutEffect, useRef } from "preact/hooks";
import {
  announce,
  Button,
  capitalised,
  focusedIn,
  Group,
  Icon,
  type IconName,
  IconText,
  UserText,
  useElement,
  watchSize,
} from "../../../ui/index.ts";
import type { DrawnGame, Fault } from "../../drafts/draft.ts";
import { FirstItems } from "../../files/problem-list.tsx";
import { watchReplay } from "../../play/index.ts";
import { placeOf } from "../describe-cell.ts";
import { useEditor } from "../editor.ts";
import type { Verdict } from "../proving/proof-queue.ts";

/** Each verdict's word and sign, so that none is told by colour alone. */
export const VERDICTS: Record<Verdict["verdict"], { text: string; icon: IconName }> = {
  checking: { text: "Checking", icon: "slow" },
  beatable: { text: "Beatable", icon: "check" },
  impossible: { text: "Impossible", icon: "close" },
  invalid: { text: "Invalid", icon: "warning" },
  unknown: { text: "Unknown", icon: "help" },
};

/** Words as a sentence. The core and the prover count a clean file's lines; the editor counts the level's rows. */
function sentenceInRows({ format }: DrawnGame, words: string): string {
  return capitalised(words)
    .replace(/\.?$/, ".")
    .replace(/\bline (\d+)/g, (_, line) => `row ${line - format.headerLines}`);
}

function summaryOf(game: DrawnGame, verdict: Verdict): string {
  if (verdict.verdict === "checking") return "Looking for a way to win.";
  if (verdict.verdict === "invalid")
    return verdict.faults.length > 1 ? `${verdict.faults.length} problems:` : "";
  if (verdict.verdict !== "beatable") return sentenceInRows(game, `for one player, ${verdict.reason}`);
  const seconds = (verdict.replay.result.ticks / verdict.replay.ticksPerSecond).toFixed(1);
  return `Won along the drawn line by one player in ${seconds}\u00A0s, with no life lost.`;
}

/** A level's faults. A press on a fault's place takes the pen there. */
function FaultList({ faults }: { faults: readonly Fault[] }) {
  const { session, pen, view, focusBoard } = useEditor();
  function pointAt(cell: Cell): void {
    pen.moveTo(cell);
    view.reveal(cell);
    focusBoard();
  }
  const show = ({ message, cell }: Fault) => (
    <p>
      {cell && (
        <button type="button" class="place" onClick={() => pointAt(cell)}>
          {placeOf(cell)}
        </button>
      )}
      <UserText text={sentenceInRows(session.game, message)} />
    </p>
  );
  return (
    <ul class="problems">
      <FirstItems items={faults} show={show} />
    </ul>
  );
}

/** Says what is known of the open level. Its size is fixed, so that the board never moves under the pen. */
export function VerdictPanel() {
  const editor = useEditor();
  const { session, proofs } = editor;
  const { game, level, draft } = session;
  const verdict = editor.verdict.value;
  const word = VERDICTS[verdict.verdict].text;
  const summary = summaryOf(game, verdict);
  const isChecking = verdict.verdict === "checking";
  const head = useRef<HTMLDivElement>(null);
  const isCut = useSignal(false);
  function watchCut(text: HTMLDivElement, signal: AbortSignal): void {
    if (isChecking) return;
    const measure = () => (isCut.value = text.scrollHeight > text.clientHeight + 1);
    watchSize(text, measure, signal);
    measure();
  }
  const body = useElement(watchCut, [verdict]);
  const unfold = () => body.current?.focus();

  // The button that has the focus may go with its verdict.
  const focused = head.current && focusedIn(head.current);
  useLayoutEffect(() => {
    if (focused && !focused.isConnected) unfold();
  });

  useLayoutEffect(() => {
    if (!isChecking) announce(`${word}. ${summary || body.current?.textContent}`);
  }, [word, level, draft.rules]);

  return (
    <section class="verdict panel" aria-label="Verdict" data-verdict={verdict.verdict}>
      <div ref={head} class="verdict-head row">
        <h2>
          <IconText {...VERDICTS[verdict.verdict]} />
        </h2>
        {verdict.verdict === "beatable" && (
          <Button text="Watch" icon="film" onPress={() => watchReplay(verdict.replay)} />
        )}
        {verdict.verdict === "unknown" && !verdict.dependsOnLuck && (
          <Button text="Try harder" icon="robot" onPress={() => proofs.tryHarder(level)} />
        )}
        {verdict.verdict === "invalid" && level.fileFaults && (
          <Button text="Keep as drawn" onPress={() => session.draw(level)} />
        )}
      </div>
      <Group ref={body} class="verdict-body" tabIndex={0} label="Details">
        {summary && <p>{summary}</p>}
        {verdict.verdict === "impossible" && <p class="muted reach-key">Shaded: within reach</p>}
        {verdict.verdict === "invalid" && <FaultList faults={verdict.faults} />}
      </Group>
      {/* The keyboard and screen readers reach the text itself. */}
      <p class="verdict-more row" aria-hidden="true" hidden={isChecking || !isCut.value} onClick={unfold}>
        More
        <Icon name="down" />
      </p>
    </section>
  );
}
