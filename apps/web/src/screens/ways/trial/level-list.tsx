import { useSignal } from "@preact/signals";
import { decodeReplay, type GameDefinition } from "@tick-arcade/core";
import { useMemo, useRef } from "preact/hooks";
import type { Presentation } from "../../../stage/presentation.ts";
import { type BestRun, bestRunsOf } from "../../../storage/best-runs.ts";
import { Button, type ButtonProps, Section, TextField, UserText } from "../../../ui/index.ts";
import { gameId } from "../../catalog.ts";
import { Page } from "../../navigation/page.tsx";
import { pushScreen } from "../../navigation/screen-stack.ts";
import { DIFFICULTIES, hasGenerator } from "../generated/has-generator.ts";
import { makeLevel } from "../generated/make-level.ts";
import { type Course, courseOf, courseOfReplay, raceTime } from "./course.ts";
import { medalOf } from "./medals.ts";
import { raceScreen } from "./race-screen.tsx";
import { MedalBadge } from "./times.tsx";

/** Opens a race whose course may take a while, or fail. */
function race(findCourse: (signal: AbortSignal) => Course | Promise<Course>): void {
  pushScreen(async (context) => raceScreen(await findCourse(context.signal))(context));
}

interface CourseButtonProps extends ButtonProps {
  definition: GameDefinition;
  name: string;
  best: BestRun | undefined;
}

function CourseRow({ definition, name, best, ...button }: CourseButtonProps) {
  const medal = best && medalOf(best.ticks, best.botTicks);
  return (
    <li>
      <Button text={<UserText text={name} />} {...button}>
        {medal && [" ", <MedalBadge name={medal.name} />]}
        {best && <span class="time"> {raceTime(best.ticks, definition)}</span>}
      </Button>
    </li>
  );
}

function GeneratedLevel({ presentation }: { presentation: Presentation }) {
  const number = useSignal("1");
  const error = useSignal<string>();
  const box = useRef<HTMLInputElement>(null);

  function choose(difficulty: number): void {
    if (!/^\d+$/.test(number.value.trim())) {
      error.value = "Give a whole number, such as 7.";
      box.current?.focus();
      return;
    }
    race(async (signal) => {
      const level = await makeLevel(presentation, { seed: Number(number.value), difficulty }, signal);
      return courseOf(presentation.definition, { level });
    });
  }

  function type(text: string): void {
    number.value = text;
    error.value = undefined;
  }

  return (
    <Section title="A generated level">
      <TextField
        ref={box}
        label="Level number"
        inputMode="numeric"
        maxLength={9}
        value={number.value}
        error={error.value}
        onChange={type}
      />
      <p class="muted">Then choose how hard it is, from 1 to 5.</p>
      <div class="actions difficulties">
        {DIFFICULTIES.map((difficulty) => (
          <Button text={difficulty} label={`Difficulty ${difficulty}`} onPress={() => choose(difficulty)} />
        ))}
      </div>
    </Section>
  );
}

/** The levels to race, each with its best time and medal: shipped, generated, and any other that has a time. */
export function LevelList({ presentation }: { presentation: Presentation }) {
  const { definition, accent } = presentation;
  const shipped = useMemo(() => definition.campaign().map((level) => courseOf(definition, { level })), []);
  const runs = bestRunsOf(gameId(definition));
  const others = runs.filter((run) => !shipped.some(({ key }) => key === run.key));
  const raceAgain = ({ replay, title }: BestRun) =>
    race(() => courseOfReplay(definition, decodeReplay(replay), title));
  return (
    <Page title="Time trial" accent={accent}>
      <Section title="Campaign">
        <ol class="courses cells">
          {shipped.map((course, index) => (
            <CourseRow
              definition={definition}
              name={course.title}
              best={runs.find(({ key }) => key === course.key)}
              focusFirst={index === 0}
              onPress={() => race(() => course)}
            />
          ))}
        </ol>
      </Section>
      {hasGenerator(definition) && <GeneratedLevel presentation={presentation} />}
      <Section title="Other levels">
        <ul class="courses cells">
          {others.map((run) => (
            <CourseRow
              key={run.key}
              definition={definition}
              name={run.title}
              best={run}
              onPress={() => raceAgain(run)}
            />
          ))}
        </ul>
        <p class="muted">Race a level of your own from the editor. Any that you finish is listed here.</p>
      </Section>
    </Page>
  );
}
