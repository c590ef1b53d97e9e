import { useSignal } from "@preact/signals";
import type { Ref } from "preact";
import type { Presentation } from "../stage/presentation.ts";
import { CAMPAIGN, type Category, categoryId } from "../storage/category.ts";
import { highScores, scoredCategories } from "../storage/scores.ts";
import { Button, Section } from "../ui/index.ts";
import { gameId } from "./catalog.ts";
import { Page } from "./navigation/page.tsx";
import { categoryName, EmptyNote, PlayerName, survivalOf } from "./parts/results.tsx";

/** Each day and each edit of a level adds a table, so only the latest few show at first. */
const OTHER_TABLES_SHOWN = 6;

const HEADINGS = ["Rank", "Name", "Level", "Score"];

const takeFocus = (element: HTMLElement | null) => element?.focus();

interface ScoreTableProps {
  presentation: Presentation;
  category: Category;
  ref?: Ref<HTMLElement>;
}

function ScoreTable({ presentation, category, ref }: ScoreTableProps) {
  const { definition, manual } = presentation;
  const results = highScores(gameId(definition), category);
  return (
    // The focus is how keys and pads scroll from one table to the next.
    <Section ref={ref} tabIndex={0} title={categoryName(category) || definition.title}>
      {results.length === 0 ? (
        <EmptyNote presentation={presentation}>
          No scores yet. The top spot is yours for the taking.
        </EmptyNote>
      ) : (
        <table class="scores">
          <thead>
            <tr>
              {HEADINGS.map((heading) => (
                <th scope="col">{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {results.map((result, index) => (
              <tr>
                <td>{index + 1}</td>
                <td>
                  <PlayerName result={result} />
                  {manual.endless && survivalOf(result) && <p class="muted survival">{survivalOf(result)}</p>}
                </td>
                <td>{result.won ? "Won" : result.level}</td>
                <td>{result.score}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Section>
  );
}

/** A game's tables of its ten best runs: the campaign's, then the others. */
export function Scores({ presentation }: { presentation: Presentation }) {
  const { definition, accent } = presentation;
  const others = scoredCategories(gameId(definition)).filter(
    (each) => categoryId(each) !== categoryId(CAMPAIGN),
  );
  const older = others.slice(OTHER_TABLES_SHOWN).map(categoryId);
  /** The first of the older tables, once they have been asked for. */
  const unfolded = useSignal<string>();
  return (
    <Page title="High scores" of={definition.title} accent={accent} class="narrow">
      <div class="sections">
        {[CAMPAIGN, ...(unfolded.value ? others : others.slice(0, OTHER_TABLES_SHOWN))].map((category) => (
          <ScoreTable
            key={categoryId(category)}
            ref={categoryId(category) === unfolded.value ? takeFocus : undefined}
            presentation={presentation}
            category={category}
          />
        ))}
        {older.length > 0 && !unfolded.value && (
          <Button text={`${older.length} older`} icon="down" onPress={() => (unfolded.value = older[0])} />
        )}
      </div>
    </Page>
  );
}
