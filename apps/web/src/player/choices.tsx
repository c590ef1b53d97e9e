import { type Recorder, SHORT_REWIND_SECONDS } from "@tick-arcade/core";
import { Button } from "../ui/button.tsx";
import { usePlayer } from "./current-player.ts";
import { saveReplayFile } from "./save-replay.ts";

// The buttons that dialogs of play are made of. Each is left out where it has nothing to do.

export function Resume() {
  return (
    <Button primary back icon="play" onPress={usePlayer().session.proceed}>
      Resume
    </Button>
  );
}

export function Rewind() {
  const { game, session, canRewind } = usePlayer();
  if (!canRewind || game.phase === "won" || game.phase === "level-complete") return null;
  return (
    <Button icon="rewind" onPress={() => session.rewind(SHORT_REWIND_SECONDS)}>
      Rewind
    </Button>
  );
}

export function ShowMe() {
  const { canShowMe, session } = usePlayer();
  return canShowMe ? (
    <Button icon="robot" onPress={session.showMe}>
      Show me
    </Button>
  ) : null;
}

/** The camera's button, where keys and pads can reach it. */
export function SwitchCamera() {
  const { display, session } = usePlayer();
  const view = display.cameraView.value;
  function switchAndPlay(): void {
    display.toggleCamera();
    session.proceed();
  }
  return view ? (
    <Button icon="frame" onPress={switchAndPlay}>
      {view === "close" ? "Whole level" : "Follow me"}
    </Button>
  ) : null;
}

export function EndRun() {
  return (
    <Button icon="trophy" onPress={usePlayer().session.end}>
      End run
    </Button>
  );
}

export function SaveReplay({ recorder }: { recorder: Recorder }) {
  return (
    <Button icon="save" onPress={() => saveReplayFile(recorder.toReplay())}>
      Save replay
    </Button>
  );
}
