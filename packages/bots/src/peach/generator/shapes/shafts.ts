import { gateHeight, ladder, ledges } from "../climbs.ts";
import { MARK, type Shape } from "../site.ts";
import { EDGE } from "../terrain.ts";

/** Down one shaft, up the next, and down the third. */
export const shafts: Shape = {
  names: ["Wells", "Chimneys", "Shafts", "Drop", "Chasm", "Pipeworks"],
  ideas: ["plain", "plain", "mushroom"],
  draw(site) {
    const { sketch, dice, idea } = site;
    const thick = dice.between(0, 1);
    const [first, second] = [dice.between(10, 11) - thick, dice.between(19, 20)];
    const [ground, top] = [dice.between(1, 2), dice.between(25, 27)];
    const char = dice.pick(["#", "#", "I"]);
    const bracketed = dice.chance(50);
    sketch.fill(1, 0, EDGE, ground - 1, "#");
    sketch.fill(first, ground + 4, first + thick, EDGE, char);
    sketch.fill(second, ground, second + thick, top - 1, char);
    sketch.fill(second - 2, top - 1, second + thick + dice.between(2, 4), top - 1, "#");

    sketch.fill(1, top - 1, dice.between(3, 5), top - 1, "#");
    sketch.put(2, top, "@");
    const [firstPitch, pitch] = [dice.between(5, 7), dice.between(5, 7)];
    ledges(
      site,
      { left: 1, right: first - 1, bottom: ground, top, side: -1 },
      firstPitch,
      first - dice.between(3, 4),
      bracketed,
    );
    const bottom = idea === "mushroom" ? ground + gateHeight(site) : ground + Math.min(site.physics.step, 2);
    const up = { left: first + thick + 1, right: second - 1, bottom, top, side: 1 } as const;
    ladder(site, { ...up, char: dice.pick(["#", "I"]) }, bracketed);
    const rungs = Math.ceil((top - bottom) / site.physics.step);
    if (rungs % 2 === 0) sketch.fill(up.right - 2, ground, up.right, bottom - 1, "I");
    else sketch.fill(up.left, bottom - 1, up.left + 2, bottom - 1, "#");
    if (idea === "mushroom") sketch.put(second - 4, ground, MARK);
    const left = second + thick + 1;
    ledges(
      site,
      { left, right: EDGE, bottom: ground, top, side: -1 },
      pitch,
      EDGE - left - dice.between(2, 3),
      bracketed,
    );
    const side = Math.ceil((top - ground) / pitch) % 2 === 0 ? EDGE - 1 : left;
    sketch.fill(side, ground, side + 1, ground, "#");
    sketch.put(side === left ? left : EDGE, ground + 1, "F");
  },
};
