/** A whole number from 0 up to, but not including, `bound`. */
export type Draw = (bound: number) => number;

/** The habits of one try at a maze. The search finds a win by trying again with others. */
export interface Habits {
  /** How many cells farther than the nearest cookie he goes for each of these. */
  readonly detours: Readonly<Record<TargetKind, number>>;
  /** Up to how many cells are added to each distance at random. */
  readonly noise: number;
  /** Decides which cells that noise favours. */
  readonly salt: number;
  /** Whether he dashes whenever he can, rather than only to get away. */
  readonly hurried: boolean;
  /** How many ticks he would lose to be spared one tick of a demon at his very side. */
  readonly caution: number;
  /** In cells, centre to centre: he lets no demon come nearer. With 0 he takes any risk. */
  readonly margin: number;
  /** Multiplies how long he tries to get past a demon before he turns to another errand. */
  readonly patience: number;
}

/** What is worth a walk besides cookies. A "barred" door is one that no key will open. */
export type TargetKind =
  "key" | "super-gift" | "life-gift" | "kill-gift" | "time-gift" | "door" | "barred-door";

/** How a good player goes about a maze that he has not yet failed at. */
export const SENSIBLE: Habits = {
  detours: {
    key: 2,
    "super-gift": 4,
    "life-gift": 18,
    "kill-gift": 18,
    "time-gift": 8,
    door: 0,
    "barred-door": 40,
  },
  noise: 0,
  salt: 0,
  hurried: true,
  caution: 40,
  margin: 1.3,
  patience: 1,
};

const DETOURS = [-12, -3, 0, 0, 3, 8, 20, 60];
const NOISES = [0, 1, 2, 4, 8, 16, 40];
const CAUTIONS = [0, 4, 12, 40];
const MARGINS = [0, 0.95, 1.3];
const PATIENCES = [1, 1, 3, 16];
const SALTS = 1 << 30;
/** One try in so many saves the dash for escapes. */
const CALM_ODDS = 4;

/** Habits drawn at random. */
export function drawHabits(draw: Draw): Habits {
  const detour = () => DETOURS[draw(DETOURS.length)];
  return {
    detours: {
      key: detour(),
      "super-gift": detour(),
      "life-gift": detour(),
      "kill-gift": detour(),
      "time-gift": Math.abs(detour()),
      door: detour(),
      "barred-door": SENSIBLE.detours["barred-door"] + detour(),
    },
    noise: NOISES[draw(NOISES.length)],
    salt: draw(SALTS),
    hurried: draw(CALM_ODDS) !== 0,
    caution: CAUTIONS[draw(CAUTIONS.length)],
    margin: MARGINS[draw(MARGINS.length)],
    patience: PATIENCES[draw(PATIENCES.length)],
  };
}

/** A number from 0 to 1 that stays the same for a cell throughout a try. */
export function noiseAt(cell: number, { salt }: Habits): number {
  const bits = Math.imul(cell ^ salt, 0x9e3779b1);
  return (Math.imul(bits ^ (bits >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}
