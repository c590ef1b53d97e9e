import { useSignal } from "@preact/signals";
import { decodeReplay } from "@tick-arcade/core";
import { useRef } from "preact/hooks";
import type { Presentation } from "../../../stage/presentation.ts";
import { type BestRun, bestRunsOf } from "../../../storage/best-runs.ts";
import { Button } from "../../../ui/button.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { Section } from "../../../ui/section.tsx";
import { UserText } from "../../../ui/user-text.tsx";
import { gameId } from "../../catalog.ts";
import { Page } from "../../navigation/page.tsx";
import type { Screen } from "../../navigation/screen.ts";
import { pushScreen } from "../../navigation/screen-stack.ts";
import { hasGenerator } from "../generated/has-generator.ts";
import { makeLevel } from "../generated/make-level.ts";
import { type Course, courseOf, courseOfReplay, raceTime } from "./course.ts";
import { medalOf } from "./medals.ts";
import { raceScreen } from "./race-screen.tsx";
import { MedalBadge } from "./times.tsx";

const DIFFICULTIES = [1, 2, 3, 4, 5];

/** Opens a race whose course may take a while, or fail. */
function race(findCourse: (signal: AbortSignal) => Course | Promise<Course>): void {
  pushScreen(async (context) => raceScreen(await findCourse(context.signal))(context));
}

interface RowProps {
  presentation: Presentation;
  title: string;
  best: BestRun | undefined;
  focusFirst?: boolean;
  findCourse(): Course;
}

function CourseRow({ presentation, title, best, focusFirst, findCourse }: RowProps) {
  const medal = best && medalOf(best.ticks, best.botTicks);
  return (
    <li>
      <button
        type="button"
        class="button"
        data-autofocus={focusFirst || undefined}
        onClick={() => race(findCourse)}
      >
        <UserText>{title}</UserText>
        {medal && (
          <span>
            {" "}
            <MedalBadge name={medal.name} />
          </span>
        )}
        {best && <span class="time"> {raceTime(best.ticks, presentation.definition)}</span>}
      </button>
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
          <Button label={`Difficulty ${difficulty}`} onPress={() => choose(difficulty)}>
            {difficulty}
          </Button>
        ))}
      </div>
    </Section>
  );
}

function LevelList({ presentation, shipped }: { presentation: Presentation; shipped: readonly Course[] }) {
  const { definition, accent } = presentation;
  const runs = bestRunsOf(gameId(definition));
  const others = runs.filter((run) => !shipped.some(({ key }) => key === run.key));
  return (
    <Page title="Time trial" accent={accent}>
      <Section title="Campaign">
        <ol class="courses">
          {shipped.map((course, index) => (
            <CourseRow
              presentation={presentation}
              title={course.title}
              best={runs.find(({ key }) => key === course.key)}
              focusFirst={index === 0}
              findCourse={() => course}
            />
          ))}
        </ol>
      </Section>
      {hasGenerator(definition) && <GeneratedLevel presentation={presentation} />}
      <Section title="Other levels">
        <ul class="courses">
          {others.map((run) => (
            <CourseRow
              key={run.key}
              presentation={presentation}
              title={run.title}
              best={run}
              findCourse={() => courseOfReplay(definition, decodeReplay(run.replay), run.title)}
            />
          ))}
        </ul>
        <p class="muted">Race a level of your own from the editor. Any that you finish is listed here.</p>
      </Section>
    </Page>
  );
}

/** The levels to race, each with its best time and medal: shipped, generated, and any other that has a time. */
export function levelListScreen(presentation: Presentation): Screen {
  const { definition } = presentation;
  return () => (
    <LevelList
      presentation={presentation}
      shipped={definition.campaign().map((level) => courseOf(definition, { level }))}
    />
  );
}
