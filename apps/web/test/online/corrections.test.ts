import { Button } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { rig } from "../stage/rig.ts";

test("an entity is drawn at its correction's offset, and nothing else moves", async () => {
  const { game, look, draw } = await rig("stars", { players: 2 });
  // Two who stand together are drawn a little aside, which would add to the offset.
  while (game.tick < 30) game.step([{ buttons: Button.Left }, { buttons: Button.Right }]);
  const before = draw();
  const after = draw({ offsets: new Map([[game.entities()[1].id, { x: 4, y: 8 }]]) });
  const moves = after.map(({ x, y }, index) => [x - before[index].x, y - before[index].y]);
  expect(new Set(moves.map(String))).toEqual(new Set(["0,0", String([4 * look.density, -8 * look.density])]));
});
