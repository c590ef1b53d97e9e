import { expect, test } from "vitest";
import { padSeats, playerOfPad, restorePadSeats, seatPad } from "../../src/input/second-pad.ts";

const padsOf = (...models) => models.flatMap((model, index) => (model ? { index, model } : []));

/** The second of two pads joins and both are used. Then the page is loaded again, and meets other pads. */
function playersAfterReload(before, after) {
  restorePadSeats({ first: [] });
  seatPad(before[1]);
  for (const pad of before) playerOfPad(pad, before);
  restorePadSeats(JSON.parse(JSON.stringify(padSeats())));
  return after.map((pad) => playerOfPad(pad, after));
}

test.each([
  ["two of a model stay where they were", ["X", "X"], ["X", "X"], [0, 1]],
  ["two models change places", ["X", "Y"], ["Y", "X"], [1, 0]],
  ["the second's comes back in another place", ["X", "X"], ["X", "", "X"], [0, 1]],
  ["the first's comes back in another place", ["X", "X"], ["", "X", "X"], [1, 0]],
  ["the second's is missing", ["X", "X"], ["X"], [0]],
  ["the second's is missing, and the first's has taken its place", ["X", "Y"], ["", "X"], [0]],
  ["a new pad comes for the second's", ["X", "Y"], ["X", "Z"], [0, 1]],
  ["a new pad comes beside the second's", ["X", "Y"], ["Z", "", "Y"], [0, 1]],
])("pads keep their seats when %s", (_, before, after, players) => {
  expect(playersAfterReload(padsOf(...before), padsOf(...after))).toEqual(players);
});
