import { button } from "../../../ui/button.ts";
import { type Child, fill, h, userText } from "../../../ui/dom.ts";
import { type IconName, icon } from "../../../ui/icons.ts";
import { announce } from "../../../ui/notices.ts";
import { counted, type Fault } from "../../drafts/draft.ts";
import { shortList } from "../../files/problem-list.ts";
import { watchReplay } from "../../play/index.ts";
import type { Editor } from "../editor.ts";
import type { Verdict } from "../proving/proof-queue.ts";
import { capitalised, placeOf } from "./readout.ts";

/** Each verdict's word and sign, so that none is told by colour alone. */
export const VERDICTS: Record<Verdict["verdict"], { word: string; sign: IconName }> = {
  checking: { word: "Checking", sign: "slow" },
  beatable: { word: "Beatable", sign: "check" },
  impossible: { word: "Impossible", sign: "close" },
  invalid: { word: "Invalid", sign: "warning" },
  unknown: { word: "Unknown", sign: "help" },
};

interface Telling {
  readonly summary: string;
  readonly detail?: Child;
  readonly action?: Child;
}

const sentence = (words: string) => capitalised(words).replace(/\.?$/, ".");

/** The core and the prover count a clean file's lines; the editor counts the level's rows. */
function inRows({ session }: Editor, words: string): string {
  const { headerLines } = session.game.format;
  return sentence(words).replace(/\bline (\d+)/g, (_, line) => `row ${line - headerLines}`);
}

function faultLine(editor: Editor, { message, cell }: Fault): HTMLElement {
  const { pen, view } = editor;
  const words = userText(inRows(editor, message));
  if (!cell) return words;
  const point = () => {
    pen.moveTo(cell);
    view.reveal(cell);
    document.querySelector<HTMLElement>(".board canvas")?.focus();
  };
  return h(
    "p",
    {},
    h("button", { type: "button", class: "place", on: { click: point } }, placeOf(cell)),
    words,
  );
}

function tell(editor: Editor, verdict: Verdict): Telling {
  const { session, prover } = editor;
  switch (verdict.verdict) {
    case "checking":
      return { summary: "Looking for a way to win." };
    case "beatable": {
      const { replay } = verdict;
      const watch = () => {
        const latest = editor.verdict();
        void watchReplay(latest.verdict === "beatable" ? latest.replay : replay);
      };
      const time = `${(replay.result.ticks / replay.ticksPerSecond).toFixed(1)}\u00A0s`;
      return {
        summary: `Won along the drawn line by one player in ${time}, with no life lost.`,
        action: button("Watch", watch, { icon: "film" }),
      };
    }
    case "impossible": {
      const key = h("p", { class: "muted reach-key" }, "Shaded: within reach");
      return { summary: inRows(editor, `for one player, ${verdict.reason}`), detail: key };
    }
    case "unknown":
      return {
        summary: inRows(editor, `for one player, ${verdict.reason}`),
        action:
          !verdict.dependsOnLuck &&
          button("Try harder", () => prover.tryHarder(session.level), { icon: "robot" }),
      };
    case "invalid":
      return {
        summary: verdict.faults.length > 1 ? `${counted(verdict.faults.length, "problem")}:` : "",
        detail: shortList(verdict.faults, (fault) => faultLine(editor, fault)),
        action: session.level.fileFaults && button("Keep as drawn", () => session.draw(session.level)),
      };
  }
}

/** Says what is known of the open level. Its size is fixed, so that the board never moves under the pen. */
export function verdictPanel(editor: Editor): HTMLElement {
  const { session, pen, prover } = editor;
  const head = h("div", { class: "verdict-head" });
  const body = h("div", { class: "verdict-body", tabindex: 0, role: "group", "aria-label": "Details" });
  // The keyboard and screen readers reach the text itself.
  const more = h(
    "p",
    { class: "verdict-more", "aria-hidden": "true", on: { click: () => body.focus() } },
    "More",
    icon("down"),
  );
  const element = h("section", { class: "verdict panel", "aria-label": "Verdict" }, head, body, more);
  const markClipping = () => more.toggleAttribute("hidden", body.scrollHeight <= body.clientHeight + 1);
  const sizes = new ResizeObserver(markClipping);
  sizes.observe(body);
  editor.signal.addEventListener("abort", () => sizes.disconnect());
  let shown: { verdict: Verdict; level: unknown; rules: string } | undefined;

  function show(): void {
    const verdict = editor.verdict();
    const rules = JSON.stringify(session.draft.rules);
    const isAlike =
      shown?.level === session.level && shown.rules === rules && shown.verdict.verdict === verdict.verdict;
    // The search's win may follow an earlier one's, with another route and time.
    if (isAlike && (verdict.verdict === "invalid" || verdict === shown?.verdict)) return;
    const { word, sign } = VERDICTS[verdict.verdict];
    const { summary, detail, action } = tell(editor, verdict);
    const hadFocus = !isAlike && head.contains(document.activeElement);
    element.dataset.verdict = verdict.verdict;
    // A button that is replaced while it is pressed loses its click.
    if (!isAlike) fill(head, h("h2", {}, icon(sign), word), action);
    fill(body, summary && h("p", {}, summary), detail);
    if (verdict.verdict === "checking") more.hidden = true;
    else markClipping();
    if (hadFocus) body.focus();
    if (verdict.verdict !== "checking" && !isAlike) announce(`${word}. ${summary || body.textContent}`);
    shown = { verdict, level: session.level, rules };
  }

  pen.follow(show);
  prover.follow(show);
  return element;
}
