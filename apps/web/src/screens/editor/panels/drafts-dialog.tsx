import { Button, ConfirmDelete, counted, Dialog, UserText, useClose } from "../../../ui/index.ts";
import { type Draft, findDrawnGame, fullTitle, titleOf } from "../../drafts/draft.ts";
import { deleteDraft, drafts } from "../../drafts/drafts.ts";
import { openInEditor } from "../../drafts/open-in-editor.ts";
import { Thumbnail } from "../../drafts/thumbnail.tsx";
import { navigate } from "../../navigation/address.ts";
import { useEditor } from "../editor.ts";

const when = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short", hourCycle: "h23" });

function DraftRow({ draft }: { draft: Draft }) {
  const close = useClose();
  const isOpen = draft.id === useEditor().session.draft.id;
  // A draft of a game that is not being served stays listed, so that it is not thought lost.
  const game = findDrawnGame(draft.game);
  const title = titleOf(draft);
  const open = () => (isOpen ? close() : openInEditor(draft));

  function remove(): void {
    deleteDraft(draft.id);
    if (isOpen) navigate("/editor", { replace: true });
  }
  const question = (
    <ConfirmDelete what="this draft" onDelete={remove}>
      <UserText text={title} /> will be gone for good.
    </ConfirmDelete>
  );

  return (
    <li class="row">
      <button type="button" aria-current={isOpen} disabled={!game} onClick={open}>
        {game ? <Thumbnail game={game} drawing={draft.levels[0]} index={0} /> : <span />}
        <span class="level-name">
          <UserText text={title} />
        </span>
        <span class="muted">
          {game ? fullTitle(game) : `Needs arcade serve --game for ${draft.game}`},{" "}
          {counted(draft.levels.length, "level")}. {when.format(draft.savedAtMs)}
        </span>
      </button>
      <Button label={`Delete ${title}`} icon="bin" opens={question} />
    </li>
  );
}

/** Lists the drafts that this browser holds, to open or delete. */
export function DraftsDialog() {
  return (
    <Dialog title="Drafts" class="wide" closeWord="Close">
      <ul class="campaign-levels draft-list">
        {drafts.read().map((draft) => (
          <DraftRow key={draft.id} draft={draft} />
        ))}
      </ul>
      <p class="muted">Drafts save themselves, in this browser. Export one to keep it elsewhere.</p>
    </Dialog>
  );
}
