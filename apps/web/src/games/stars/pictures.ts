import { layered, mirrored, painted, trimmed } from "../../art/bitmap.ts";
import { type Gallery, icons, statesOf } from "../../art/gallery.ts";
import { places } from "../../art/scenery/places.ts";
import { skyColour } from "../../art/scenery/sky.ts";
import { stillsOf } from "../../stage/look/parts.ts";
import { bomb } from "./art/bomb.ts";
import { girls, halo, wing } from "./art/girl.ts";
import { blueStar, greenStar, redStar, yellowStar } from "./art/good-stars.ts";
import { candy, moon } from "./art/sweets.ts";
import { themes } from "./art/themes.ts";
import { look } from "./look.ts";

const [{ tiles }] = themes;
const [girl] = girls;
const ground = tiles.ground.paint(0, 0);

/** The still pictures of Catching Stars. */
export const pictures: Gallery = {
  ...icons,
  ...stillsOf(look.actors),
  "player:0": girl.plain.idle[0],
  "player:1": girls[1].plain.idle[0],
  ...statesOf("girl", girl.plain),
  ...statesOf("star", { yellow: [yellowStar], blue: [blueStar], green: [greenStar], red: [redStar] }),
  "girl:angel": layered(
    [wing[0], 0, 9],
    [mirrored(wing[0]), 26, 9],
    [girl.angel.idle[0], 9, 5],
    [halo, 14, 0],
  ),
  bomb: trimmed(bomb[0]),
  moon,
  candy: candy[0],
  ground,
  sky: painted(ground.width, ground.height, () => skyColour(places.meadow, 0.5)),
  "power:angel": wing[0],
};
