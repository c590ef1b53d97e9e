import { EndRun, Resume, Rewind, ShowMe, SwitchCamera } from "../../../player/choices.tsx";
import { KeyCap } from "../../../player/controls-list.tsx";
import { usePlayer } from "../../../player/current-player.ts";
import { PlayDialog } from "../../../player/play-dialog.tsx";
import { Prompt } from "../../../player/prompts.tsx";
import { settings } from "../../../storage/settings.ts";
import { Actions, Button, classes, UserLine } from "../../../ui/index.ts";
import { MarkBadges } from "../../parts/marks.tsx";
import { RulesLine } from "../../parts/rules-line.tsx";
import { OtherScreens, WatchReplay } from "../../play/dialogs.tsx";
import type { Play } from "../../play/setup.ts";
import { ChallengeButton } from "./challenge-button.tsx";
import { type Course, raceTime } from "./course.ts";
import type { Race } from "./race.ts";
import { retryControl } from "./retry.ts";
import { MedalTimes, Times } from "./times.tsx";

/** A time trial has no next life and no save, only another try. */
interface RaceProps {
  play: Play;
  race: Race;
  tryAgain(): void;
}

function RetryHint() {
  const [key] = retryControl(usePlayer().controls()).keys;
  return key ? (
    <span class="for-keyboard muted">
      <KeyCap name={key} /> tries again at once.
    </span>
  ) : null;
}

/** What is at stake, to read before the clock starts. */
export function RaceOpening({ play, race, tryAgain }: RaceProps) {
  const { course, challenge } = race;
  const best = race.best()?.ticks;
  return (
    <PlayDialog title="Time trial" class="paired prompt trial">
      <UserLine class="level-name" text={course.title} />
      <RulesLine rules={course.changedRules} />
      <Times course={course} of={{ "To beat": challenge?.ticks, "Your best": best }} />
      <MedalTimes race={race} ticks={best} />
      {settings.read().speed < 1 && <p class="rank centred">At a slow speed no time counts: see Settings.</p>}
      <p class="muted">
        A run with Rewind or Show me does not count. <RetryHint />
      </p>
      <Actions>
        <Button text="Go" primary icon="play" onPress={tryAgain} />
        <ChallengeButton course={course} />
        <Button text="Back" back icon="back" onPress={play.leave} />
      </Actions>
    </PlayDialog>
  );
}

export function RacePause({ play, race, tryAgain }: RaceProps) {
  return (
    <PlayDialog title="Paused" class="paired pause">
      <UserLine class="level-name" text={race.course.title} />
      <Actions>
        <Resume />
        <Button text="Try again" icon="restart" onPress={tryAgain} />
        <Rewind />
        <ShowMe />
        <SwitchCamera />
        <OtherScreens play={play} />
        <EndRun />
        <Button text="Quit" icon="back" onPress={play.leave} />
      </Actions>
    </PlayDialog>
  );
}

function verdict(ticks: number, toBeat: number, { definition }: Course): string {
  if (ticks === toBeat) return "A dead heat.";
  return `You ${ticks < toBeat ? "won" : "lost"} by ${raceTime(Math.abs(ticks - toBeat), definition)}.`;
}

/** The end of a try, at the goal or short of it. Show me is not offered, as it would go on to another life. */
export function RaceResult({ play, race, tryAgain }: RaceProps) {
  const { course, challenge, bestBefore } = race;
  const { phase, tick } = play.player.game;
  const actions = (
    <Actions>
      <Button text="Try again" icon="restart" primary onPress={tryAgain} />
      {phase === "won" && <ChallengeButton course={course} />}
      {phase === "won" && <WatchReplay play={play} />}
      <Rewind />
      <Button text="Quit" icon="back" back onPress={play.leave} />
    </Actions>
  );
  if (phase !== "won") {
    return (
      <Prompt onClickAnywhere={tryAgain}>
        <UserLine class="level-name" text={course.title} />
        <RetryHint />
        {actions}
      </Prompt>
    );
  }

  const best = race.best()?.ticks;
  const isHelped = play.marks.size > 0;
  const isBest = !isHelped && tick === best && tick !== bestBefore;
  const isTriumph = isBest && !(challenge && tick >= challenge.ticks);
  const title = isBest ? "New best time" : "Finished";
  const own = isBest ? { "Old best": bestBefore } : { "Your best": best };
  return (
    <PlayDialog title={title} class={classes("paired prompt trial", isTriumph && "won")}>
      <Times course={course} of={{ Time: tick, "To beat": challenge?.ticks, ...own }} />
      {isHelped && (
        <p class="rank centred">
          No medal and no best time with help:
          <MarkBadges marks={[...play.marks]} />
        </p>
      )}
      {!isHelped && challenge && <p class="rank centred">{verdict(tick, challenge.ticks, course)}</p>}
      <MedalTimes race={race} ticks={isHelped ? undefined : tick} />
      {actions}
    </PlayDialog>
  );
}
