import "./trial.css";
import { Figures } from "../../../player/prompts.tsx";
import { Icon, IconText } from "../../../ui/index.ts";
import { type Course, raceTime } from "./course.ts";
import { type Medal, medalOf, medalsFor } from "./medals.ts";
import type { Race } from "./race.ts";

/** Times in ticks, side by side under their labels. Those that are undefined are left out. */
export function Times({ course, of }: { course: Course; of: Record<string, number | undefined> }) {
  const inWords = (ticks?: number) => ticks && raceTime(ticks, course.definition);
  return (
    <Figures of={Object.fromEntries(Object.entries(of).map(([label, ticks]) => [label, inWords(ticks)]))} />
  );
}

/** A medal in its colour, with its name. */
export const MedalBadge = ({ name }: Pick<Medal, "name">) => (
  <IconText class="medal" data-medal={name} icon="medal" text={name} />
);

/** The medals' times, once the bots have played, with the one that `ticks` earns marked. */
export function MedalTimes({ race, ticks }: { race: Race; ticks: number | undefined }) {
  const botTicks = race.botTicks.value;
  const earned = ticks === undefined ? undefined : medalOf(ticks, botTicks)?.name;
  const whyNone = race.isTiming.value
    ? "The bots are setting the medals' times."
    : "No bot won this level, so it has no medals.";
  return (
    <p class="medals muted" role="status">
      {botTicks === undefined
        ? whyNone
        : medalsFor(botTicks).map(({ name, ticks: slowest }) => (
            <span class={name === earned ? "earned" : undefined}>
              <MedalBadge name={name} />
              <span>
                {" "}
                {raceTime(slowest, race.course.definition)} {name === earned && <Icon name="check" />}
              </span>
              {name === earned && <span class="visually-hidden">earned </span>}
            </span>
          ))}
    </p>
  );
}
