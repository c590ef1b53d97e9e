import type { Bitmap } from "./bitmap.ts";
import { frames, ramp, sprites } from "./grid.ts";
import type { Shades } from "./palette.ts";

/** A twinkle that shrinks away. `keys` are its edge and its core. */
export const sparkle = (keys: Shades): Bitmap[] =>
  frames(
    `
    ...1... ....... ....... .......
    ...2... ...1... ....... .......
    ..121.. ...2... ...1... .......
    1222221 .12221. ..121.. ...2...
    ..121.. ...2... ...1... .......
    ...2... ...1... ....... .......
    ...1... ....... ....... .......`,
    ramp(keys),
  );

/** A ball of dust, smoke or flame that breaks up. `keys` are its shade and its light. */
export const puff = (keys: Shades): Bitmap[] =>
  frames(
    `
    ........ ..2222.. ..22.... ........
    ...22... .222222. .2222.2. ..2.....
    ..2222.. 22222222 .2221.21 .21...2.
    .222221. 22222221 ..11.... ........
    .222211. 22222211 .....22. ........
    ..1111.. 12221111 .21.2221 ......2.
    ...11... .111111. .11..11. .1...1..
    ........ ..1111.. ........ ........`,
    ramp(keys),
  );

/** A tumbling crumb, leaf or splinter. `keys` are its shade and its light. */
export const chip = (keys: Shades): Bitmap[] =>
  frames(
    `
    .22 22. .2. ... ...
    221 221 221 21. .2.
    11. .11 .1. 11. ...`,
    ramp(keys),
  );

/** A life. */
export const [heart] = sprites(`
  .RRR...RRR.
  RwwRR.RRRRr
  RwRRRRRRRRr
  RRRRRRRRRRr
  RRRRRRRRRrr
  .rRRRRRRrr.
  ..rRRRRrr..
  ...rRRrr...
  ....rrr....
  .....r.....`);

/** A life lost. */
export const [brokenHeart] = sprites(`
  .RRR.....RRR.
  RwwRR...RRRRr
  RwRRRR..rRRRr
  RRRRr..RRRRRr
  RRRr..RRRRRrr
  .rRRR..rRRrr.
  ..rRRR..Rrr..
  ...rRr..rr...
  ....r..rr....
  .......r.....`);

/** The characters that `figures` draws, in order. */
export const FIGURES = "0123456789+-";

/** Outlined digits and signs. `keys` are their lower and upper colours. */
export const figures = (keys: string): Bitmap[] =>
  sprites(
    `
    .2222. ..22.. .2222. 22222. 22.22. 222222 .2222. 222222 .2222. .2222. ...... ......
    22..22 .222.. 22..22 ....22 22.22. 22.... 22.... ....22 22..22 22..22 ..22.. ......
    22..22 ..22.. ....22 ....22 22.22. 22222. 22222. ...22. 22..22 22..22 ..22.. ......
    22..22 ..22.. ..222. ..222. 22.22. ....22 22..22 ...22. .2222. 22..22 222222 .22222
    11..11 ..11.. .11... ....11 111111 ....11 11..11 ..11.. 11..11 .11111 111111 .11111
    11..11 ..11.. 11.... ....11 ...11. 11..11 11..11 ..11.. 11..11 ....11 ..11.. ......
    .1111. .1111. 111111 11111. ...11. .1111. .1111. ..11.. .1111. .1111. ..11.. ......`,
    ramp(keys),
  );

/** Where a click would land, for those who aim with keys or a stick. */
export const [crosshair] = sprites(`
  .........www.........
  .........www.........
  ......qqqwwwqqq......
  ....qqqq.www.qqqq....
  ...qqq...www...qqq...
  ...qq...........qq...
  ..qq.............qq..
  ..qq.............qq..
  ..q...............q..
  wwwww.....R.....wwwww
  wwwww....RRR....wwwww
  wwwww.....R.....wwwww
  ..T...............T..
  ..TT.............TT..
  ..TT.............TT..
  ...TT...........TT...
  ...TTT...www...TTT...
  ....TTTT.www.TTTT....
  ......TTTwwwTTT......
  .........www.........
  .........www.........`);

/** The same characters in a smaller hand, for points that come thick and fast. */
export const smallFigures = (keys: string): Bitmap[] =>
  sprites(
    `
    222 .2. 222 222 2.2 222 222 222 222 222 ... ...
    2.2 22. ..2 ..2 2.2 2.. 2.. ..2 2.2 2.2 .2. ...
    2.2 .2. 222 .22 222 222 222 .2. 222 222 222 222
    1.1 .1. 1.. ..1 ..1 ..1 1.1 .1. 1.1 ..1 .1. ...
    111 111 111 111 ..1 111 111 .1. 111 111 ... ...`,
    ramp(keys),
  );

/** Points the hero out at the start of a life. */
export const [pointer] = sprites(`
  ...wwy...
  ...wyy...
  ...wyy...
  wwwyyyyyO
  .yyyyyyO.
  ..yyyOO..
  ...yOO...
  ....O....`);
