import { useId, useLayoutEffect } from "preact/hooks";
import type { Presentation } from "../stage/presentation.ts";
import { OWN_LEVELS } from "../storage/category.ts";
import { deleteRuns, FINISHED_RUNS_KEPT, recentRuns, type SavedRun } from "../storage/runs.ts";
import { Actions, Button, ConfirmDelete, type Parent, recoverFocus, Section, UserLine } from "../ui/index.ts";
import { gameId } from "./catalog.ts";
import { Page } from "./navigation/page.tsx";
import { categoryName, EmptyNote, PlayerName } from "./parts/results.tsx";
import { watchSavedRun } from "./play/index.ts";
import { chooseReplayFile } from "./replay/open-file.ts";
import { continueAnyRun } from "./ways/index.ts";

const outcomeOf = ({ score, won, level }: SavedRun) => `${score} points, ${won ? "won" : `level ${level}`}`;

/** Every try of a level in the editor leaves a run, so they can be cleared away together. */
function DeleteOwnRuns({ runs }: { runs: readonly SavedRun[] }) {
  const question = (
    <ConfirmDelete what="these runs" onDelete={() => deleteRuns(runs)}>
      These are the {runs.length} unfinished runs of people's own levels. They cannot be brought back. The
      levels and the scores stay.
    </ConfirmDelete>
  );
  return <Button text={`Delete all ${runs.length} of own levels`} icon="close" opens={question} />;
}

function RunItem({ run }: { run: SavedRun }) {
  const id = useId();
  const when = new Date(run.playedAt).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
  const question = (
    <ConfirmDelete what="this run" onDelete={() => deleteRuns([run])}>
      This unfinished run has {outcomeOf(run)}. It cannot be brought back.
    </ConfirmDelete>
  );
  return (
    <li class="row">
      <div id={id}>
        <h3>{outcomeOf(run)}</h3>
        <UserLine text={categoryName(run.category)} />
        <PlayerName result={run} />
        <p class="muted">{when}</p>
      </div>
      <Actions>
        {run.open && (
          <Button text="Continue" icon="play" aria-describedby={id} onPress={() => continueAnyRun(run)} />
        )}
        <Button text="Watch" icon="film" aria-describedby={id} onPress={() => watchSavedRun(run)} />
        {run.open && <Button label="Delete" icon="close" aria-describedby={id} opens={question} />}
      </Actions>
    </li>
  );
}

function RunList({ title, runs, children }: Parent & { title: string; runs: SavedRun[] }) {
  if (runs.length === 0) return null;
  return (
    <Section title={title}>
      {children}
      <ul class="runs">
        {runs.map((run) => (
          <RunItem key={run.id} run={run} />
        ))}
      </ul>
    </Section>
  );
}

/** A game's runs: every unfinished one, to take up again, and the latest finished ones, to watch. */
export function Runs({ presentation }: { presentation: Presentation }) {
  const { definition, accent } = presentation;
  const runs = recentRuns(gameId(definition));
  const unfinished = runs.filter((run) => run.open);
  const own = unfinished.filter(({ category }) => category.way === OWN_LEVELS);
  useLayoutEffect(recoverFocus);
  return (
    <Page title="Runs" of={definition.title} accent={accent} class="narrow">
      <div class="sections">
        <RunList title="Unfinished" runs={unfinished}>
          <p class="muted">
            Each stays until you finish or delete it. Of runs left in their first seconds, only the last
            stays.
          </p>
          {own.length > 1 && <DeleteOwnRuns runs={own} />}
        </RunList>
        <RunList title="Finished" runs={runs.filter((run) => !run.open)}>
          <p class="muted">
            The last {FINISHED_RUNS_KEPT} stay, and as many of people's own levels. To keep one for good,
            watch it and choose Save replay.
          </p>
        </RunList>
        {runs.length === 0 && (
          <Section title={definition.title}>
            <EmptyNote presentation={presentation}>
              Every run is recorded. Your latest will be here.
            </EmptyNote>
          </Section>
        )}
      </div>
      <Actions>
        <Button text="Open a replay file" icon="folder" onPress={chooseReplayFile} />
      </Actions>
    </Page>
  );
}
