import { useSignal } from "@preact/signals";
import { Button } from "../../../ui/index.ts";
import { useEditor } from "../editor.ts";
import { CampaignList } from "./campaign-list.tsx";
import { LevelSettings } from "./level-settings.tsx";
import { RulesPanel } from "./rules-panel.tsx";
import { WaysDialog } from "./ways-dialog.tsx";

/** The draft's levels or its rules. Both stay beside the verdict, which follows them. */
export function SidePanel() {
  const changed = Object.keys(useEditor().session.draft.rules ?? {}).length;
  const showsRules = useSignal(false);
  return (
    <div class="side panel">
      <div class="campaign-head row">
        <Button text="Levels" aria-pressed={!showsRules.value} onPress={() => (showsRules.value = false)} />
        <Button
          text="Rules"
          aria-pressed={showsRules.value}
          data-changed={changed}
          title={`${changed || "None"} changed`}
          onPress={() => (showsRules.value = true)}
        />
        <Button text="More play" opens={<WaysDialog />} />
      </div>
      <div class="levels-page" hidden={showsRules.value}>
        <LevelSettings />
        <CampaignList />
      </div>
      <RulesPanel hidden={!showsRules.value} />
    </div>
  );
}
