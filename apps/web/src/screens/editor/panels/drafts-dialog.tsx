import { type Closable, Confirm, Dialog, DialogButton } from "../../../ui/dialog.tsx";
import { UserText } from "../../../ui/user-text.tsx";
import { editorArtOf } from "../../drafts/art.ts";
import { counted, type Draft, findDrawnGame, fullTitle, titleOf } from "../../drafts/draft.ts";
import { deleteDraft, drafts } from "../../drafts/drafts.ts";
import { openInEditor } from "../../drafts/open-in-editor.ts";
import { Thumbnail } from "../../drafts/thumbnail.tsx";
import { navigate } from "../../navigation/router.ts";
import { useEditor } from "../editor.ts";
import { EditorIcon } from "./icon-button.tsx";

const when = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short", hourCycle: "h23" });

function DraftRow({ draft, onClose }: Closable & { draft: Draft }) {
  const isOpen = draft.id === useEditor().session.draft.id;
  // A draft of a game that is not being served stays listed, so that it is not thought lost.
  const game = findDrawnGame(draft.game);
  const title = titleOf(draft);

  function remove(): void {
    deleteDraft(draft.id);
    if (isOpen) navigate("/editor", { replace: true });
  }
  const question = (close: () => void) => (
    <Confirm title="Delete this draft?" goAhead="Delete" onConfirm={remove} onClose={close}>
      <UserText>{title}</UserText> will be gone for good.
    </Confirm>
  );

  return (
    <li>
      <button
        type="button"
        aria-current={isOpen}
        disabled={!game}
        onClick={isOpen ? onClose : () => openInEditor(draft)}
      >
        <span>{game && <Thumbnail art={editorArtOf(game)} drawing={draft.levels[0]} index={0} />}</span>
        <span class="level-name">
          <UserText>{title}</UserText>
        </span>
        <span class="muted">
          {game ? fullTitle(game) : `Needs arcade serve --game for ${draft.game}`},{" "}
          {counted(draft.levels.length, "level")}. {when.format(draft.savedAtMs)}
        </span>
      </button>
      <DialogButton label={`Delete ${title}`} icon={<EditorIcon name="bin" />} dialog={question} />
    </li>
  );
}

/** Lists the drafts that this browser holds, to open or delete. */
export function DraftsDialog({ onClose }: Closable) {
  return (
    <Dialog title="Drafts" class="wide" onClose={onClose}>
      <ul class="campaign-levels draft-list">
        {drafts.read().map((draft) => (
          <DraftRow key={draft.id} draft={draft} onClose={onClose} />
        ))}
      </ul>
      <p class="muted">Drafts save themselves, in this browser. Export one to keep it elsewhere.</p>
    </Dialog>
  );
}
