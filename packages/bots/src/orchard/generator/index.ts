import type { Brief, Design, Designer } from "../../drafting/designer.ts";
import { calm } from "./calm.ts";
import { Course, type Piece } from "./course.ts";
import { IDEAS, type Idea, springsFit } from "./ideas.ts";
import { type Numbers, type Reach, reachOf } from "./reach.ts";
import { DETOURS, den, FINISHES, haven, RESTS } from "./scenery.ts";

const LARGEST = { columns: 200, rows: 32 };
const LEAST_COLUMNS = 80;
/** A last act that begins before this column has room for both ideas. */
const ROOM_FOR_BOTH = 125;
const MOST_DRAFTS = 50;
const CHASE_WORDS = ["Snowy", "Frosty", "Howling"];

/** What sets the difficulties apart: the heat of each act, its least length in columns, and the acorn caps. */
const GRADES = [
  { heats: [0, 0, 0, 1], act: 14, caps: 2, chasePercent: 0, bosses: "T" },
  { heats: [0, 1, 1, 2], act: 18, caps: 2, chasePercent: 0, bosses: "TK" },
  { heats: [1, 2, 2, 3], act: 22, caps: 1, chasePercent: 6, bosses: "TKU" },
  { heats: [1, 3, 3, 4], act: 26, caps: 1, chasePercent: 10, bosses: "KU" },
  { heats: [2, 4, 5, 6], act: 30, caps: 0, chasePercent: 14, bosses: "KU" },
];

interface Theme {
  readonly lead: Idea;
  /** It is met alone, and then mixed with the lead. */
  readonly second: Idea;
  readonly detour: Piece;
  readonly isChase: boolean;
  readonly boss: string | undefined;
}

/**
 * Draws a level of Orchard Run. Its idea is introduced in safety, developed, mixed with a second, and tested. Each
 * piece can be passed from a standstill and leaves no hole too deep to climb, so the whole can be won from anywhere.
 */
export const orchardDesigner: Designer = { largest: LARGEST, design };

function design(asked: Brief): Design | undefined {
  const reach = reachOf(asked.rules as Numbers);
  if (reach.climb === 0) return undefined;
  const clearsPests = reach.climb >= 2 && reach.jump(0) >= 3;
  const brief = clearsPests ? asked : { ...asked, enemies: 0 };
  const theme = chooseTheme(brief, reach);
  for (let draft = 0; draft < MOST_DRAFTS; draft++) {
    const grid = layOut(brief, reach, theme, GRADES[brief.difficulty - 1].act - (draft >> 1));
    const columns = grid[0].length;
    if (columns < LEAST_COLUMNS || columns > LARGEST.columns || grid.length > LARGEST.rows) continue;
    calm(grid, brief);
    const epithet = theme.isChase ? brief.dice.pick(CHASE_WORDS) : theme.lead.words[0];
    return {
      title: `${epithet} ${theme.second.words[1]}`,
      grid: grid.map((row) => row.join("")),
      seconds: 0,
    };
  }
  return undefined;
}

function chooseTheme(brief: Brief, reach: Reach): Theme {
  const { dice, difficulty, enemies, last } = brief;
  const rules = brief.rules as Numbers;
  const { chasePercent, bosses } = GRADES[difficulty - 1];
  const isNimble = enemies === 1 && reach.climb >= 3 && reach.jump(0) >= 5;
  const boss = last && isNimble ? dice.pick([...bosses]) : undefined;
  const canOutrun = isNimble && rules.runSpeed >= 1.4 * rules.blizzardSpeed;
  const isChase = canOutrun && !boss && dice.chance(chasePercent);
  const ideas = IDEAS.filter(
    ({ from, isPest, isBrisk, fits }) =>
      from <= difficulty &&
      (enemies > 0 || !isPest) &&
      (isBrisk || !isChase) &&
      (fits?.(reach, rules) ?? true),
  );
  const lead = dice.pick(ideas);
  const others = ideas.filter((idea) => idea !== lead && !idea.leads);
  // A pest goes best with tricky ground, and tricky ground with a pest.
  const unlike = others.filter(({ isPest }) => isPest !== lead.isPest);
  const second = dice.pick(unlike.length > 0 && (lead.isPest || dice.chance(75)) ? unlike : others);
  const detour = dice.pick(springsFit(reach, rules) ? DETOURS : DETOURS.slice(0, -1));
  return { lead, second, detour, isChase, boss };
}

function layOut({ dice, difficulty }: Brief, reach: Reach, theme: Theme, actColumns: number): string[][] {
  const { heats, caps } = GRADES[difficulty - 1];
  const [introduced, developed, mixed, tested] = heats;
  const [lead, second] = [theme.lead.piece, theme.second.piece];
  const course = new Course(dice, reach);

  function introduce(piece: Piece): void {
    course.heat = introduced;
    course.isSafe = true;
    piece(course);
    course.isSafe = false;
  }

  /** Lays each of the pieces, and then more in turn until the act is long enough. */
  function act(heat: number, ...pieces: Piece[]): void {
    const end = course.x + actColumns;
    course.heat = heat;
    for (let laid = 0; laid < pieces.length || course.x < end; laid++) pieces[laid % pieces.length](course);
  }

  const rests = dice.shuffled([theme.detour, dice.pick(RESTS)]);
  course.ground(`${theme.isChase ? "Z" : "."}..@..o.o.${caps > 0 ? "A." : ""}`);
  introduce(lead);
  act(developed, lead);
  rests[0](course);
  haven(course, caps > 1);
  if (difficulty <= 2) introduce(second);
  act(mixed, second, lead);
  rests[1](course);
  if (!theme.boss) haven(course, caps > 1);
  if (difficulty > 2 && course.x < ROOM_FOR_BOTH) act(tested, second, lead);
  else act(tested, lead);
  if (theme.boss) den(course, theme.boss);
  else dice.pick(FINISHES)(course);
  return course.rows();
}
