/** 0xRRGGBB. */
export type Colour = number;

/** The levels of each channel in the 256-colour palette's cube, which starts at 16. Greys follow at 232. */
const CUBE = [0, 95, 135, 175, 215, 255];
const GREYS = 24;
/** How much more a lost tint counts than a wrong brightness: without it, every dark colour turns grey. */
const TINT_WEIGHT = 2;

const channels = (colour: Colour) => [colour >> 16, (colour >> 8) & 255, colour & 255];
const fixedColours = [
  ...CUBE.flatMap((red) => CUBE.flatMap((green) => CUBE.map((blue) => [red, green, blue]))),
  ...Array.from({ length: GREYS }, (_, step) => new Array<number>(3).fill(8 + 10 * step)),
];
const nearest = new Map<Colour, number>();

/** The colour `share` (0 to 1) of the way from one to another. */
export function mix(from: Colour, to: Colour, share: number): Colour {
  let mixed = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    const start = (from >> shift) & 255;
    mixed |= Math.round(start + (((to >> shift) & 255) - start) * share) << shift;
  }
  return mixed;
}

/** What follows `38;` or `48;` to select a colour, on a terminal with true colour or with 256 colours. */
export function colourCode(colour: Colour, trueColour: boolean): string {
  if (trueColour) return `2;${colour >> 16};${(colour >> 8) & 255};${colour & 255}`;
  const index = nearest.get(colour) ?? nearestIndex(channels(colour));
  nearest.set(colour, index);
  return `5;${index}`;
}

function nearestIndex(wanted: readonly number[]): number {
  const distances = fixedColours.map((offered) => {
    const errors = offered.map((level, channel) => level - wanted[channel]);
    const brightness = (errors[0] + errors[1] + errors[2]) / 3;
    return errors.reduce((sum, error) => sum + brightness ** 2 + TINT_WEIGHT * (error - brightness) ** 2, 0);
  });
  return 16 + distances.indexOf(Math.min(...distances));
}
