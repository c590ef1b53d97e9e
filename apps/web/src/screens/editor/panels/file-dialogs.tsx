import { Button } from "../../../ui/button.tsx";
import { type Closable, closing, Dialog, DialogButton } from "../../../ui/dialog.tsx";
import { chooseFiles, download } from "../../../ui/files.ts";
import { WarningLine } from "../../../ui/warning-line.tsx";
import { campaignWarning } from "../../drafts/campaign-files.ts";
import { counted, titleAlone } from "../../drafts/draft.ts";
import { campaignFile, levelFile, rulesFile } from "../../drafts/export.ts";
import { openFiles } from "../../files/open.tsx";
import { shareLevels } from "../../share/dialog.ts";
import { useEditor } from "../editor.ts";

const save = (file: File) => download(file.name, file);

/** Offers the two pickers: a browser's picker takes files or a folder, never either. */
export function OpenDialog({ onClose }: Closable) {
  const pick = (attribute: string) => closing(onClose, () => chooseFiles(openFiles, { [attribute]: true }));
  const actions = (
    <>
      <Button icon="grid" primary onPress={pick("multiple")}>
        Level files or a zip
      </Button>
      <Button icon="folder" onPress={pick("webkitdirectory")}>
        A folder
      </Button>
    </>
  );
  return (
    <Dialog title="Open" class="stacked" actions={actions} onClose={onClose} closeWord="Cancel">
      <p>What you open becomes a new draft. You can also drop it anywhere in the arcade.</p>
    </Dialog>
  );
}

/** Offers the open level as a text file, or the campaign as a zip. It stays while a level needs its rules too. */
export function ExportDialog({ onClose }: Closable) {
  const { draft, index } = useEditor().session;
  const [level, rules] = [levelFile(draft, index), rulesFile(draft)];
  const saveLevel = () => save(level);
  const saveZip = async () => save(await campaignFile(draft));
  const actions = (
    <>
      <Button icon="save" primary={!rules} onPress={rules ? saveLevel : closing(onClose, saveLevel)}>
        This level: {level.name}
      </Button>
      {rules && (
        <Button icon="save" onPress={() => save(rules)}>
          The rules: {rules.name}
        </Button>
      )}
      <Button icon="folder" primary={!!rules} onPress={closing(onClose, saveZip)}>
        The campaign, as a zip
      </Button>
    </>
  );
  return (
    <Dialog title="Export" class="stacked" actions={actions} onClose={onClose} closeWord="Cancel">
      <p>Plain text. A level's name is the first line of its file.</p>
      {rules && <p>The zip holds the changed rules. A level by itself needs {rules.name} beside it.</p>}
      <WarningLine>{campaignWarning(draft)}</WarningLine>
    </Dialog>
  );
}

function WhatToShare({ onClose }: Closable) {
  const { draft, level, index } = useEditor().session;
  const alone = { ...draft, name: titleAlone(draft, index), levels: [level] };
  const actions = (
    <>
      <Button icon="grid" primary onPress={closing(onClose, () => shareLevels(draft))}>
        The campaign: {counted(draft.levels.length, "level")}
      </Button>
      <Button icon="share" onPress={closing(onClose, () => shareLevels(alone))}>
        This level alone
      </Button>
    </>
  );
  return <Dialog title="Share" class="stacked" actions={actions} onClose={onClose} closeWord="Cancel" />;
}

/** Shares the draft, asking first whether one level or all are meant if there are several. */
export function ShareButton() {
  const { draft } = useEditor().session;
  if (draft.levels.length === 1)
    return (
      <Button icon="share" onPress={() => shareLevels(draft)}>
        Share
      </Button>
    );
  return (
    <DialogButton icon="share" dialog={(close) => <WhatToShare onClose={close} />}>
      Share
    </DialogButton>
  );
}
