import { Actions, Button, chooseFiles, Dialog, download, WarningLine } from "../../../ui/index.ts";
import { campaignWarning } from "../../drafts/campaign-files.ts";
import { levelAlone } from "../../drafts/draft.ts";
import { campaignFile, levelFile, rulesFile } from "../../drafts/export.ts";
import { openFiles } from "../../files/open.tsx";
import { shareLevels } from "../../share/dialog.ts";
import { useEditor } from "../editor.ts";

const pick = (attribute: string) => () => chooseFiles(openFiles, { [attribute]: true });

/** Offers the two pickers: a browser's picker takes files or a folder, never either. */
export const OpenDialog = () => (
  <Dialog title="Open" class="stacked" closeWord="Cancel">
    <p>What you open becomes a new draft. You can also drop it anywhere in the arcade.</p>
    <Actions>
      <Button text="Level files or a zip" icon="grid" primary closes onPress={pick("multiple")} />
      <Button text="A folder" icon="folder" closes onPress={pick("webkitdirectory")} />
    </Actions>
  </Dialog>
);

/** Offers the open level as a text file, or the campaign as a zip. It stays while a level needs its rules too. */
export function ExportDialog() {
  const { draft, index } = useEditor().session;
  const [level, rules] = [levelFile(draft, index), rulesFile(draft)];
  const saveLevel = () => download(level);
  const saveZip = () => campaignFile(draft).then(download);
  return (
    <Dialog title="Export" class="stacked" closeWord="Cancel">
      <p>Plain text. A level's name is the first line of its file.</p>
      {rules && <p>The zip holds the changed rules. A level by itself needs {rules.name} beside it.</p>}
      <WarningLine text={campaignWarning(draft)} />
      <Actions>
        <Button
          text={`This level: ${level.name}`}
          icon="save"
          primary={!rules}
          closes={!rules}
          onPress={saveLevel}
        />
        {rules && <Button text={`The rules: ${rules.name}`} icon="save" onPress={() => download(rules)} />}
        <Button text="The campaign, as a zip" icon="folder" primary={!!rules} closes onPress={saveZip} />
      </Actions>
    </Dialog>
  );
}

/** Shares the draft, asking first whether one level or all are meant if there are several. */
export function ShareButton() {
  const { draft, levels, index } = useEditor().session;
  const shareAll = () => shareLevels(draft);
  const shareOne = () => shareLevels(levelAlone(draft, index));
  const question = levels.length > 1 && (
    <Dialog title="Share" class="stacked" closeWord="Cancel">
      <Actions>
        <Button
          text={`The campaign: ${levels.length} levels`}
          icon="grid"
          primary
          closes
          onPress={shareAll}
        />
        <Button text="This level alone" icon="share" closes onPress={shareOne} />
      </Actions>
    </Dialog>
  );
  return <Button text="Share" icon="share" opens={question} onPress={shareAll} />;
}
