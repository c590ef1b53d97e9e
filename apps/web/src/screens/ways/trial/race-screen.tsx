import { createRecorder, decodeReplay, type Readout, startRun } from "@tick-arcade/core";
import { takeKeys } from "../../../input/keyboard.ts";
import { Button } from "../../../ui/index.ts";
import type { Screen } from "../../navigation/screen.ts";
import { playScreen } from "../../play/play-screen.tsx";
import type { Play, WayParts } from "../../play/setup.ts";
import type { Challenge } from "./challenge.ts";
import { type Course, raceTime } from "./course.ts";
import { RaceOpening, RacePause, RaceResult } from "./dialogs.tsx";
import { ghostOf } from "./ghost.ts";
import { createRace, type Race } from "./race.ts";
import { isHeldOnPad, retryControl } from "./retry.ts";

/** These say nothing of one life on one level, or what the clock says. */
const UNSHOWN_READOUTS = ["Lives", "Level", "Score", "Time"];

function readoutsOf(race: Race, usual: readonly Readout[]): Readout[] {
  const { course, challenge } = race;
  const time = (ticks: number | undefined) =>
    ticks === undefined ? "-" : raceTime(ticks, course.definition);
  return [
    { label: "Clock", text: ({ tick }) => time(tick) },
    { label: challenge ? "To beat" : "Best", text: () => time(challenge?.ticks ?? race.bestBefore) },
    ...usual.filter(({ label }) => !UNSHOWN_READOUTS.includes(label)),
  ];
}

/** The challenger's ghost, or else the best run's. */
function ghostIn({ course, challenge, best }: Race) {
  const own = best();
  const replay = challenge?.replay ?? (own && decodeReplay(own.replay));
  return replay && ghostOf(course.definition, replay);
}

function runTries(race: Race, play: Play): WayParts {
  const { recorder, marks, presentation } = play;
  const { game, session, display, dialog, controls } = play.player;
  const retry = () => retryControl(controls());
  let ghost = ghostIn(race);

  function showCourse(overview: boolean): void {
    display.stage.setGhost(ghost);
    display.stage.show(game, presentation, { firstTheme: Math.max(race.course.place, 0), overview });
  }

  function tryAgain(): void {
    const isFirstTry = recorder.rewind(recorder.steps) === 0;
    const best = race.best()?.ticks;
    marks.clear();
    if (best !== race.bestBefore) ghost = ghostIn(race);
    race.bestBefore = best;
    showCourse(isFirstTry);
    session.proceed();
  }

  const props = { play, race, tryAgain };
  return {
    class: "race",
    barButtons: <Button text="Try again" repeats icon="restart" onPress={tryAgain} />,
    dialogs: {
      opening: <RaceOpening {...props} />,
      pause: <RacePause {...props} />,
      interlude: <RaceResult {...props} />,
      ending: <RaceResult {...props} />,
    },
    onShow(signal) {
      showCourse(true);
      const press = () => dialog.isCovered() || tryAgain();
      takeKeys(retry().keys, press, signal);
      // At a pause or a prompt there is no tick to hear the pad.
      addEventListener("padpress", () => !session.isMoving && isHeldOnPad(retry()) && press(), { signal });
    },
    onTick() {
      if (game.phase === "won" && marks.size === 0) race.enter(recorder.toReplay());
      else if (isHeldOnPad(retry())) tryAgain();
    },
  };
}

/** The screen on which a course is raced, again and again. */
export function raceScreen(course: Course, challenge?: Challenge): Screen {
  return playScreen((signal) => {
    const race = createRace(course, challenge, signal);
    return {
      recorder: createRecorder(startRun(course.definition, course.run)),
      // A try takes no save slot and no row of scores: the race keeps the best.
      keptIn: undefined,
      goal: "Finish the level in one life, as fast as you can.",
      readouts: (usual) => readoutsOf(race, usual),
      takePart: (play) => runTries(race, play),
    };
  });
}
