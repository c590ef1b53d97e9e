import { blank, layered, painted } from "../bitmap.ts";
import { frames, ramp } from "../grid.ts";
import { colour, mix } from "../palette.ts";
import { places } from "../scenery/places.ts";
import { materials } from "../terrain/materials.ts";
import { Side, TILE_PIXELS } from "../terrain/sides.ts";
import type { Theme } from "../terrain/theme.ts";

const verges = frames(`
  qTTTTTqqTTTTTTTqTTTTqTTTTTqqTTTT TTqTTTTTTqqTTTTTTTTqTTTTTTTTqqTT
  TTTtTTTTTTtTTTTTTTTTTTTtTTTTTTTT TTTTTtTTTTTTTTtTTTTTTTTTTtTTTTTT
  TtTttTTtTTttTTtTTTtTTtTttTTtTTtT TTtTTttTTtTTTtttTTtTTTtTTttTTtTT
  ttttttTtttttTttttTtttttttTtttttt ttttTttttttTtttttTttttttttTttttt
  tttttttttIttttttttttttttttttyttt tttttttttttttttttttttttwtttttttt
  ttftttttIwIttttttfttttttttttfttt ttttttytttttftttttttttwywttttftt
  tfffttfttIttfttttffttfttttfffttt ttftttfttftfffttfttftttwttftfftt
  ffkfftfftftfffttfffftfftfffkffft tffftfffffffkfftfftfftffftffffft
  kk.kffkffffkkffffkkfffffkkk.kkff ffkfffkkffkk.kffffffkffkfffkkkff
  ....kk.kkkk..kkkk..kkkkk......kk kk.kkk..kk....kkkkkk.kk.kkk...kk`);

const SIZE = 2 * TILE_PIXELS;
const EARTH = ramp("kabBs").map((shade) => mix(shade, colour("n"), 0.6));

/** Earth in the dark, under a moonlit verge where there is sky above. */
function ground(joined: number, variation: number) {
  const earth = frames(materials.earth, EARTH);
  const soil = painted(SIZE, SIZE, (x, y) => {
    const quarter = Math.floor(x / TILE_PIXELS) + 2 * Math.floor(y / TILE_PIXELS);
    const { pixels } = earth[(variation + quarter * (1 + (variation & 1))) % earth.length];
    return pixels[(y % TILE_PIXELS) * TILE_PIXELS + (x % TILE_PIXELS)];
  });
  return layered([soil, 0, 0], [joined & Side.Up ? blank(0, 0) : verges[variation % verges.length], 0, 0]);
}

/** The field never changes, whatever the level. */
export const themes: readonly Theme[] = [
  { scenery: places.meadow, tiles: { ground: { joins: ["ground"], paint: ground } } },
];
