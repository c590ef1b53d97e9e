import "./styles/layout.css";
import "./styles/parts.css";
import "./styles/toolbox.css";
import "./styles/verdict.css";
import "./styles/campaign.css";
import "./styles/rules.css";
import "./styles/dialogs.css";
import "./styles/small-screens.css";
import { h } from "../../ui/dom.ts";
import { follow } from "../../ui/follow.ts";
import { toast } from "../../ui/notices.ts";
import { presentationOf } from "../catalog.ts";
import { type Draft, drawnGames, findDrawnGame } from "../drafts/draft.ts";
import { drafts, findDraft, latestDraftOf, routeOf } from "../drafts/drafts.ts";
import { arrive } from "../drafts/open-in-editor.ts";
import { replaceAddress } from "../navigation/router.ts";
import type { Screen } from "../navigation/screen.ts";
import { createBoard } from "./board/board.ts";
import { connectPointer } from "./board/pointer.ts";
import { createEditor, type Editor } from "./editor.ts";
import { connectPenKeys, connectShortcuts } from "./keys.ts";
import {
  backButton,
  closeUpButton,
  draftTitle,
  fileBar,
  historyButtons,
  playButton,
  viewButtons,
} from "./panels/bars.ts";
import { gameTabs } from "./panels/game-tabs.ts";
import { iconButton } from "./panels/icon-button.ts";
import { readout } from "./panels/readout.ts";
import { unsavedStrip } from "./panels/saving.ts";
import { sidePanel } from "./panels/side.ts";
import { toolbox } from "./panels/toolbox.ts";
import { verdictPanel } from "./panels/verdict-panel.ts";

const TITLE = "Level editor";

/** The draft with this id; or else the last one of an author's own game, or of any, or a first one. */
function draftToOpen(id: string): Draft {
  const named = findDraft(id);
  if (id && !named) toast("That draft is not in this browser. To pass levels on, use Share.", "warning");
  if (named) return named;
  const own = drawnGames().find((game) => presentationOf(game).moduleUrl);
  const [last] = drafts.read().flatMap(({ game }) => findDrawnGame(game) ?? []);
  return latestDraftOf(own ?? last ?? drawnGames()[0]);
}

async function layOut(editor: Editor): Promise<HTMLElement> {
  const canvas = createBoard(editor);
  connectPointer(canvas, editor);
  connectPenKeys(canvas, editor);
  // A small screen shows the board or the rest, and this button swaps them.
  const swap = iconButton("Levels and files", "menu", () =>
    swap.setAttribute("aria-pressed", `${element.classList.toggle("shows-levels")}`),
  );
  swap.classList.add("swap");
  swap.setAttribute("aria-pressed", "false");
  const element = h(
    "div",
    { class: "editor" },
    h("h1", { class: "visually-hidden" }, `${TITLE}: ${editor.session.game.title}`),
    h(
      "div",
      { class: "top-bar" },
      backButton(editor),
      gameTabs(editor),
      draftTitle(editor),
      fileBar(editor),
      swap,
      playButton(editor),
    ),
    toolbox(editor),
    h("div", { class: "board" }, canvas),
    h(
      "div",
      { class: "view-bar" },
      historyButtons(editor),
      readout(editor),
      viewButtons(editor),
      closeUpButton(editor),
    ),
    verdictPanel(editor),
    sidePanel(editor),
  );
  // Escape drops a shape, so one press too many must not leave the editor.
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    canvas.focus();
  });
  return h("div", { class: "editor-frame" }, unsavedStrip(editor), element);
}

/** The level editor. The rest of its route is a draft's id and a level's number, so a reload comes back here. */
export const editorScreen: Screen = async ({ signal, rest }) => {
  const [id, number] = rest.split("/");
  const editor = await createEditor(draftToOpen(id), (Number.parseInt(number, 10) || 1) - 1, signal);
  const element = await layOut(editor);
  signal.throwIfAborted();
  const { session, prover } = editor;
  let isShown = false;

  function keepUp(): void {
    // A game that covers the editor has the processor to itself.
    prover.want(isShown ? [session.level, ...session.levels] : []);
    if (isShown) replaceAddress(routeOf(session.draft, session.index));
  }

  function onShow(whileShown: AbortSignal): void {
    isShown = true;
    keepUp();
    connectShortcuts(editor, whileShown);
    whileShown.addEventListener("abort", () => {
      isShown = false;
      keepUp();
    });
    arrive(signal);
  }

  session.follow(keepUp);
  follow(drafts.read, () => session.catchUp(), signal);
  return { title: TITLE, accent: presentationOf(session.game).accent, element, onShow };
};
