import { useSignal } from "@preact/signals";
import { decodeReplay } from "@tick-arcade/core";
import { useRef } from "preact/hooks";
import { device } from "../../../input/device.ts";
import type { BestRun } from "../../../storage/best-runs.ts";
import { changeSettings, settings } from "../../../storage/settings.ts";
import { Actions, Button, Dialog, download, Notice, useClose } from "../../../ui/index.ts";
import { challengeFile, writeChallenge } from "../../links/challenge.ts";
import { openLinkDialog } from "../../links/link-dialog.tsx";
import { NameField } from "../../parts/name-field.tsx";
import { fitsInLink, MAX_CHALLENGE_MINUTES } from "./challenge.ts";
import { bestRunOf, type Course, raceTime } from "./course.ts";

function ChallengeDialog({ course, best }: { course: Course; best: BestRun }) {
  const close = useClose();
  const name = useSignal(settings.read().name);
  const box = useRef<HTMLInputElement>(null);

  async function makeLink(): Promise<void> {
    changeSettings({ name: name.value });
    const challenge = [name.value, decodeReplay(best.replay), course.title] as const;
    const code = writeChallenge(...challenge);
    // Until the next dialog can open, this one keeps the keys from the game. It may be cancelled meanwhile.
    await Promise.allSettled([code]);
    if (!box.current) return;
    close();
    const saveFile = () => download(challengeFile(...challenge));
    await openLinkDialog({ what: "run", route: "/challenge", code, saveFile });
  }

  return (
    <Dialog title="Challenge a friend" closeWord="Cancel">
      <p>They race the ghost of your best run: {raceTime(best.ticks, course.definition)}.</p>
      <NameField
        ref={box}
        value={name.value}
        focusFirst={device.value === "keyboard"}
        onChange={(text) => (name.value = text)}
        onEnter={makeLink}
      />
      <Actions>
        <Button text="Make link" primary icon="share" onPress={makeLink} />
      </Actions>
    </Dialog>
  );
}

/** Sends the best run of a course to a friend, once there is one. */
export function ChallengeButton({ course }: { course: Course }) {
  const best = bestRunOf(course);
  if (!best) return null;
  const dialog = fitsInLink(best.ticks, course.definition.ticksPerSecond) ? (
    <ChallengeDialog course={course} best={best} />
  ) : (
    <Notice title="Too long to send">
      <p>A challenge is a run of at most {MAX_CHALLENGE_MINUTES} minutes.</p>
    </Notice>
  );
  return <Button text="Challenge" icon="share" opens={dialog} />;
}
