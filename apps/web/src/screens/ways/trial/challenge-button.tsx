import { useSignal } from "@preact/signals";
import { decodeReplay } from "@tick-arcade/core";
import { useRef } from "preact/hooks";
import { device } from "../../../input/device.ts";
import type { BestRun } from "../../../storage/best-runs.ts";
import { changeSettings, settings } from "../../../storage/settings.ts";
import { Button } from "../../../ui/button.tsx";
import { type Closable, Dialog, DialogButton } from "../../../ui/dialog.tsx";
import { download } from "../../../ui/files.ts";
import { showMessage } from "../../../ui/messages.tsx";
import { challengeFile, writeChallenge } from "../../links/challenge.ts";
import { openLinkDialog } from "../../links/link-dialog.tsx";
import { NameField } from "../../parts/name-field.tsx";
import { fitsInLink, MAX_CHALLENGE_MINUTES } from "./challenge.ts";
import { bestRunOf, type Course, raceTime } from "./course.ts";

function ChallengeDialog({ course, best, onClose }: Closable & { course: Course; best: BestRun }) {
  const name = useSignal(settings.read().name);
  const box = useRef<HTMLInputElement>(null);

  async function makeLink(): Promise<void> {
    changeSettings({ name: name.value });
    const challenge = [name.value, decodeReplay(best.replay), course.title] as const;
    const code = writeChallenge(...challenge);
    // Until the next dialog can open, this one keeps the keys from the game. It may be cancelled meanwhile.
    await Promise.allSettled([code]);
    if (!box.current) return;
    onClose();
    const file = challengeFile(...challenge);
    await openLinkDialog({
      what: "run",
      route: "/challenge",
      code,
      saveFile: () => download(file.name, file),
    });
  }

  const actions = (
    <Button primary icon="share" onPress={makeLink}>
      Make link
    </Button>
  );
  return (
    <Dialog title="Challenge a friend" actions={actions} onClose={onClose} closeWord="Cancel">
      <p>They race the ghost of your best run: {raceTime(best.ticks, course.definition)}.</p>
      <NameField
        ref={box}
        label="Your name"
        value={name.value}
        focusFirst={device.value === "keyboard"}
        onChange={(text) => (name.value = text)}
        onEnter={makeLink}
      />
    </Dialog>
  );
}

/** Sends the best run of a course to a friend, once there is one. */
export function ChallengeButton({ course }: { course: Course }) {
  const best = bestRunOf(course);
  if (!best) return null;
  if (!fitsInLink(best.ticks, course.definition.ticksPerSecond)) {
    const refuse = () =>
      showMessage("Too long to send", `A challenge is a run of at most ${MAX_CHALLENGE_MINUTES} minutes.`);
    return (
      <Button icon="share" onPress={refuse}>
        Challenge
      </Button>
    );
  }
  return (
    <DialogButton
      icon="share"
      dialog={(close) => <ChallengeDialog course={course} best={best} onClose={close} />}
    >
      Challenge
    </DialogButton>
  );
}
