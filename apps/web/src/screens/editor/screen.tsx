import "./styles/layout.css";
import "./styles/parts.css";
import "./styles/toolbox.css";
import "./styles/verdict.css";
import "./styles/campaign.css";
import "./styles/rules.css";
import "./styles/dialogs.css";
import "./styles/small-screens.css";
import { classes, follow, toast, useWhileShown } from "../../ui/index.ts";
import { presentationOf } from "../catalog.ts";
import { type Draft, drawnGames, findDrawnGame } from "../drafts/draft.ts";
import { drafts, findDraft, latestDraftOf, routeOf } from "../drafts/drafts.ts";
import { arrive } from "../drafts/open-in-editor.ts";
import { replaceAddress } from "../navigation/router.ts";
import { type Screen, useTitle } from "../navigation/screen.ts";
import { Board } from "./board/board.tsx";
import { createEditor, type Editor, OpenEditor } from "./editor.ts";
import { connectShortcuts } from "./keys.ts";
import { UnappliedSign, UnsavedStrip } from "./panels/saving.tsx";
import { SidePanel } from "./panels/side-panel.tsx";
import { Toolbox } from "./panels/toolbox.tsx";
import { TopBar } from "./panels/top-bar.tsx";
import { VerdictPanel } from "./panels/verdict-panel.tsx";
import { ViewBar } from "./panels/view-bar.tsx";

const TITLE = "Level editor";

/** The draft with this id; or else the last one of an author's own game, or of any, or a first one. */
function draftToOpen(id: string): Draft {
  const named = findDraft(id);
  if (id && !named) toast("That draft is not in this browser. To pass levels on, use Share.", "warning");
  if (named) return named;
  const own = drawnGames().find((game) => presentationOf(game).moduleUrl);
  const [last] = drafts.read().flatMap(({ game }) => findDrawnGame(game) ?? []);
  // A level of Peach fits one screen, which makes it the one to begin with.
  return latestDraftOf(own ?? last ?? findDrawnGame("peach") ?? drawnGames()[0]);
}

/** What goes on only while the editor shows. A game that covers it has the keys and the processor to itself. */
function workWhileShown(editor: Editor, signal: AbortSignal): void {
  const { session, proofs } = editor;
  const openFirst = () => [session.level, ...session.levels];
  follow(openFirst, (levels) => proofs.want(levels), signal);
  signal.addEventListener("abort", () => proofs.want([]));
  follow(() => routeOf(session.draft, session.index), replaceAddress, signal);
  connectShortcuts(editor, signal);
  arrive();
}

function EditorPage({ editor }: { editor: Editor }) {
  const { session, showsLevels, focusBoard } = editor;
  const { game } = session;
  useTitle(TITLE, presentationOf(game).accent);
  useWhileShown((signal) => workWhileShown(editor, signal));

  /** Escape drops a shape, so one press too many must not leave the editor. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.preventDefault();
    focusBoard();
  }

  return (
    <OpenEditor value={editor}>
      <div class="editor-frame">
        <UnsavedStrip />
        {/* biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the controls within it. */}
        <div class={classes("editor", showsLevels.value && "shows-levels")} onKeyDown={onKeyDown}>
          <h1 class="visually-hidden">
            {TITLE}: {game.title}
          </h1>
          <TopBar />
          <UnappliedSign />
          <Toolbox />
          <Board />
          <ViewBar />
          <VerdictPanel />
          <SidePanel />
        </div>
      </div>
    </OpenEditor>
  );
}

/** The level editor. The rest of its route is a draft's id and a level's number, so a reload comes back here. */
export const editorScreen: Screen = ({ signal, rest }) => {
  signal.throwIfAborted();
  const [id, number] = rest.split("/");
  const editor = createEditor(draftToOpen(id), (Number.parseInt(number, 10) || 1) - 1, signal);
  const { session } = editor;
  follow(drafts.read, () => session.catchUp(), signal);
  addEventListener("beforeunload", (event) => session.unapplied && event.preventDefault(), { signal });
  return <EditorPage editor={editor} />;
};
