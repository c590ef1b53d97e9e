import { type Recorder, SHORT_REWIND_SECONDS } from "@tick-arcade/core";
import { Button } from "../ui/index.ts";
import { usePlayer } from "./current-player.ts";
import { saveReplayFile } from "./save-replay.ts";

// The buttons that dialogs of play are made of. Each is left out where it has nothing to do.

export const Resume = () => (
  <Button text="Resume" icon="play" primary back onPress={usePlayer().session.proceed} />
);

export function Rewind() {
  const { game, session, canRewind } = usePlayer();
  if (!canRewind || game.phase === "won" || game.phase === "level-complete") return null;
  return <Button text="Rewind" icon="rewind" onPress={() => session.rewind(SHORT_REWIND_SECONDS)} />;
}

export function ShowMe() {
  const { canShowMe, session } = usePlayer();
  return canShowMe && <Button text="Show me" icon="robot" onPress={session.showMe} />;
}

/** The camera's button, where keys and pads can reach it. */
export function SwitchCamera() {
  const { display, session } = usePlayer();
  const view = display.cameraView.value;
  function switchAndPlay(): void {
    display.toggleCamera();
    session.proceed();
  }
  return (
    view && (
      <Button text={view === "close" ? "Whole level" : "Follow me"} icon="frame" onPress={switchAndPlay} />
    )
  );
}

export const EndRun = () => <Button text="End run" icon="trophy" onPress={usePlayer().session.end} />;

export const SaveReplay = ({ recorder }: { recorder: Recorder }) => (
  <Button text="Save replay" icon="save" onPress={() => saveReplayFile(recorder.toReplay())} />
);
