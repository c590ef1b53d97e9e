import { createGame, createPlayback, type Game, type Replay } from "@tick-arcade/core";
import { type Area, areasOf, describeArea, holds, LONGEST_WHOLE } from "../../common/areas.ts";
import { GameFault } from "../../common/errors.ts";
import { counted } from "../../common/text.ts";
import { describeEdit, type Edit, editsOf } from "../../diff/edits.ts";
import { nameOf } from "../../measure/report.ts";
import type { HtmlLevel, Side } from "../html-data.ts";
import { changeInWords } from "./chart.ts";
import { type Film, filmOf, stillsOf } from "./filming.ts";
import { type Content, html, type Markup, packed } from "./markup.ts";

const SIDES = [
  ["before", "Before"],
  ["after", "After"],
] as const;
/** A ring's radius, as a share of the picture's longer side: for the rarest death, and added for every try's. */
const RING = { least: 0.014, growth: 0.05 };
/** On a phone, pictures this many times as wide as tall stand one above the other. */
const WIDE = 1.6;
/** A long level is drawn in parts of at most this size. Of more than so many, only those with most to show are. */
const PART = { columns: 40, rows: 40 };
const MOST_PARTS = 16;
/** A try at a long level is seen through a window of this shape, which follows the player. */
const WINDOW = { width: 16, height: 9 };

/** The game at the start of a side's level, or why it cannot be made. */
function startOf({ game, text, rules, rulesVersion }: Side): Game | string {
  if (!game) return "To see this level, give its game's module with --game.";
  try {
    return createGame(game.definition, { levels: [game.definition.parseLevel(text)], rules, rulesVersion });
  } catch (error) {
    if (error instanceof GameFault) throw error;
    return `This level cannot be drawn by the game as it is now: ${(error as Error).message}`;
  }
}

function picture({ game }: Side, film: Film, label: string, over?: Content): Markup {
  const follows = !over && Math.max(film.tiles.columns, film.tiles.rows) > LONGEST_WHOLE;
  const { width, height } = follows ? WINDOW : film.view;
  return html`<div class="picture ${width > WIDE * height && "wide"}" style="aspect-ratio: ${width} / ${height}; max-width: ${Math.round((80 * width) / height)}vh">
<canvas role="img" aria-label="${label}" data-game="${game?.number}" data-film="${packed(film)}" ${follows && "data-follows"}></canvas>${over}</div>`;
}

/** A ring round each cell where tries were lost. Its area grows with their share, so the two sides compare. */
function deathRings({ view, tiles }: Film, { deaths, tries }: Side, area: Area): Markup {
  const longer = Math.max(view.width, view.height);
  const cells = new Map<string, Side["deaths"][number][]>();
  for (const death of deaths.filter((each) => holds(area, each))) {
    const key = `${death.row} ${death.column}`;
    cells.set(key, [...(cells.get(key) ?? []), death]);
  }
  const rings = [...cells.values()].map((here) => {
    const [{ row, column }] = here;
    const count = here.reduce((sum, death) => sum + death.count, 0);
    const [x, y] = [
      (column - area.column - 0.5) * tiles.size,
      view.height - (area.row + area.rows - row + 0.5) * tiles.size,
    ];
    const radius = longer * (RING.least + RING.growth * Math.sqrt(count / tries));
    const causes = here.map((death) => `${death.cause} ${death.count}`).join(", ");
    return html`<g><title>Row ${row}, column ${column}: ${causes}</title><circle cx="${x}" cy="${y}" r="${radius.toFixed(1)}"/><text x="${x}" y="${y}">${count}</text></g>`;
  });
  return html`<svg class="deaths" viewBox="0 0 ${view.width} ${view.height}" font-size="${longer * 0.03}" aria-hidden="true">${rings.reverse()}</svg>`;
}

/** A frame round each edited cell that this side has. */
function editMarks({ view, tiles }: Film, edits: readonly Edit[], area: Area): Markup {
  const marks = edits
    .filter((edit) => holds(area, edit))
    .map((edit) => {
      const [x, y] = [
        (edit.column - area.column - 1) * tiles.size,
        view.height - (area.row + area.rows - edit.row + 1) * tiles.size,
      ];
      return html`<rect x="${x}" y="${y}" width="${tiles.size}" height="${tiles.size}"><title>Edited: ${describeEdit(edit)}</title></rect>`;
    });
  return html`<svg class="edits" viewBox="0 0 ${view.width} ${view.height}" aria-hidden="true">${marks}</svg>`;
}

/** A level's text, with what differs from the other side's marked. */
function markedText(text: string, other: string): Markup {
  const others = other.split("\n").map((line) => [...line]);
  const lines = text
    .split("\n")
    .map((line, row) =>
      [...line].map((char, column) => (others[row]?.[column] === char ? char : html`<mark>${char}</mark>`)),
    );
  return html`<pre>${lines.map((line) => html`${line}\n`)}</pre>`;
}

function deathsFigure(level: HtmlLevel, key: "before" | "after", heading: string, index: number): Markup {
  const side = level[key];
  if (!side) return html`<figure><figcaption><b>${heading}:</b> no such level</figcaption></figure>`;
  const [was, is] = [level.before ?? side, level.after ?? side].map(({ text }) => text);
  const figure = (shown: Markup) =>
    html`<figure>${shown}<figcaption><b>${heading}:</b> ${side.summary}</figcaption></figure>`;
  const game = startOf(side);
  if (typeof game === "string")
    return figure(html`<p class="muted">${game}</p>${markedText(side.text, key === "before" ? is : was)}`);
  const edits = editsOf(game.definition, was, is);
  const stillOf = stillsOf(game, index);
  const draw = (area: Area, what: string) => {
    const film = stillOf(area);
    const over = [editMarks(film, edits, area), deathRings(film, side, area)];
    return picture(side, film, `${what} ${heading.toLowerCase()}, and where tries were lost`, over);
  };
  const { rows, columns } = game.tiles;
  if (Math.max(rows, columns) <= LONGEST_WHOLE)
    return figure(draw({ row: 0, column: 0, rows, columns }, "The level"));
  const all = areasOf(game.tiles, PART);
  const shown = busiest(all, [...edits, ...(level.before?.deaths ?? []), ...(level.after?.deaths ?? [])]);
  const parts = shown.map((area) => {
    const name = describeArea(area, game.tiles);
    return html`<div class="part" style="width: ${(100 * area.columns) / all[0].columns}%"><small>${name}</small>${draw(area, name)}</div>`;
  });
  const note = `Shown are ${shown.length} of the level's ${all.length} parts, chosen for their edits and lost tries.`;
  return html`<figure class="long"><figcaption><b>${heading}:</b> ${side.summary}${shown.length < all.length && html`<p class="muted">${note}</p>`}</figcaption>${parts}</figure>`;
}

/** All the parts of a level if they are few; or else those with the most marks, in order, and at least one. */
function busiest(
  parts: readonly Area[],
  marks: readonly { row: number; column: number; count?: number }[],
): readonly Area[] {
  if (parts.length <= MOST_PARTS) return parts;
  const weightOf = (part: Area) =>
    marks.reduce((sum, mark) => sum + (holds(part, mark) ? (mark.count ?? 1) : 0), 0);
  const weighed = parts.map((part) => ({ part, weight: weightOf(part) })).sort((a, b) => b.weight - a.weight);
  const chosen = weighed.filter(({ weight }, at) => at === 0 || (weight > 0 && at < MOST_PARTS));
  return parts.filter((part) => chosen.some((each) => each.part === part));
}

function tryFigure(side: Side | null, replay: Replay, heading: string, index: number): Markup | undefined {
  if (!side?.game) return undefined;
  const playback = createPlayback(side.game.definition, replay);
  // In a game that goes straight on after a death, only the event tells that the try was lost.
  let hasDied = false;
  function step(): boolean {
    const goesOn = playback.step();
    hasDied ||= playback.game.events.some(({ type }) => type === "die");
    return goesOn;
  }
  const film = filmOf(playback.game, index, step);
  while (step());
  const { ticks, phase, score } = replay.result;
  const end =
    phase === "won" || phase === "level-complete"
      ? "won in"
      : phase === "playing" && !hasDied
        ? "stopped after"
        : "lost after";
  const seconds = (steps: number) => `${(steps / replay.ticksPerSecond).toFixed(1)} s`;
  return html`<figure>${picture(side, film, `The try ${heading.toLowerCase()}`)}<figcaption><b>${heading}:</b>
${end} ${seconds(ticks)}, with ${counted(score, "point")}${film.isCut && `; the first ${seconds(film.steps.length)} are shown`}</figcaption></figure>`;
}

function triesSideBySide(level: HtmlLevel, index: number): Content {
  const { example, noExample } = level;
  if (!example) return noExample && html`<p class="muted">No try is shown: ${noExample}.</p>`;
  return html`<h3>The same try on both sides, with seed ${example.seed}</h3>
<div class="pair tries">${SIDES.map(([key, heading]) => tryFigure(level[key], example[key], heading, index))}
<div class="transport"><button type="button">Play</button><input type="range" aria-label="Seconds played" value="0" step="any"><span class="clock"></span></div></div>`;
}

/** A level's deaths before and after, and its example. `index` is its place in the campaign, and sets its theme. */
export function levelSection(level: HtmlLevel, index: number): Markup {
  return html`<section id="level-${index + 1}" class="${level.verdict} ${level.failed && "failed"}">
<h2><bdi>${nameOf(level)}</bdi> <span class="verdict">${level.verdict}</span> <small>${changeInWords(level)}</small></h2>
${level.note && html`<p class="note">${level.note}</p>`}
<div class="pair">${SIDES.map(([key, heading]) => deathsFigure(level, key, heading, index))}</div>
${triesSideBySide(level, index)}</section>`;
}
