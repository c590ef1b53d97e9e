import type { Replay } from "@tick-arcade/core";
import { saveReplayFile } from "../../player/save-replay.ts";
import { createViewer, type Viewer } from "../../player/viewer.ts";
import { ViewerView } from "../../player/viewer-view.tsx";
import { Button, useWhileShown } from "../../ui/index.ts";
import { presentationOf } from "../catalog.ts";
import { useScreen, useTitle } from "../navigation/screen.ts";
import { putOnStage, siteHost } from "../site/host.ts";
import { ClipButton } from "./clip-button.tsx";

function ReplayScreen({ viewer, replay }: { viewer: Viewer; replay: Replay }) {
  const { close } = useScreen();
  const { definition, accent } = viewer.display.presentation;
  const share = async () => (await import("../share/dialog.ts")).shareReplay(replay);
  useTitle(`${definition.title}: Replay`, accent);
  useWhileShown((signal) => putOnStage(viewer, signal));
  return (
    <ViewerView viewer={viewer} atCursor={<ClipButton viewer={viewer} replay={replay} />}>
      <Button text="Save replay" icon="save" onPress={() => saveReplayFile(replay)} />
      <Button text="Share" icon="share" onPress={share} />
      <Button text="Back" back icon="back" onPress={close} />
    </ViewerView>
  );
}

/** Checks a replay, and gives the screen that shows it. */
export async function openViewer(replay: Replay, name: string) {
  const presentation = presentationOf({ name: replay.game, mods: replay.mods });
  const viewer = createViewer({ host: await siteHost(), presentation, replay, name });
  return <ReplayScreen viewer={viewer} replay={replay} />;
}
