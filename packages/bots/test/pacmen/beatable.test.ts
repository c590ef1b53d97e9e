import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { prove } from "@tick-arcade/bots";
import { createPlayback, pacmen, verifyReplay } from "@tick-arcade/core";
import { describe, expect, test } from "vitest";
import { drawMaze, scatterMaze } from "../support/mazes.mjs";

/** The types of the events in the winning replay, in order. */
function eventsOfWin(level, options?) {
  const proof = prove(pacmen, level, options);
  expect(proof).toMatchObject({ verdict: "beatable" });
  expect(verifyReplay(pacmen, proof.replay).ok).toBe(true);
  const playback = createPlayback(pacmen, proof.replay);
  const types = [];
  while (playback.position < playback.length) {
    playback.step();
    types.push(...playback.game.events.map(({ type }) => type));
  }
  expect(types.at(-1)).toBe("won");
  expect(types).not.toContain("die");
  return types;
}

describe("a beatable maze", () => {
  test("may need keys, fetched in the order that the doors open", () => {
    const level = drawMaze(0, "%D a%", "### #", "*D  #");
    expect(eventsOfWin(level).filter((type) => type === "key")).toHaveLength(2);
  });

  test("may need a door to be broken", () => {
    expect(eventsOfWin(drawMaze(0, "$  a D*"))).toContain("super-gift");
  });

  test("may need a dash to reach a door before super mode ends", () => {
    expect(eventsOfWin(drawMaze(0, `a$${" ".repeat(37)}D*`))).toContain("dash");
  });

  test("may need an attack", () => {
    expect(eventsOfWin(drawMaze(0, "a$      &*"))).toContain("demon-killed");
  });

  test("may need a kill gift, to walk over a demon", () => {
    // The first two gifts are walled off, so that the third kind is the only one in play.
    expect(eventsOfWin(drawMaze(0, "$$#a$       &*"))).toContain("kill-gift");
  });

  test("may need the player to get to a gift before a demon does", () => {
    const level = drawMaze(0, "*****a      $    &", "##### ############", "#####D*###########");
    expect(eventsOfWin(level)).not.toContain("gift-stolen");
  });

  test("may need a time gift that lies the other way", () => {
    expect(eventsOfWin(drawMaze(3, `$$$#$    a${" ".repeat(30)}*`))).toContain("time-gift");
  });

  test("may need the very best dash", () => {
    expect(eventsOfWin(drawMaze(2, "a         *"))).toContain("dash");
  });

  test("may be one corridor thousands of cells long", () => {
    const rowAt = (_, row) =>
      row % 2 === 0 ? " ".repeat(99) : row % 4 === 1 ? `${"#".repeat(98)} ` : ` ${"#".repeat(98)}`;
    const level = drawMaze(0, "a".padEnd(99, "#"), ...Array.from({ length: 39 }, rowAt), "*".padEnd(99, "#"));
    expect(prove(pacmen, level, { effort: 0.05 }).verdict).toBe("beatable");
  });

  test("gets the same proof every time", () => {
    const level = pacmen.campaign()[2];
    expect(prove(pacmen, level, { seed: 5 })).toEqual(prove(pacmen, level, { seed: 5 }));
  });
});

describe("the budget", () => {
  test("ends the search of a maze that is neither won nor refuted", () => {
    const proof = prove(pacmen, drawMaze(0, "a       &*"), { effort: 0.02 });
    expect(proof).toEqual({ verdict: "unknown", reason: expect.stringContaining("ran out of budget") });
  });

  test("ends the search of the largest maze, crowded with demons", () => {
    const level = scatterMaze(1, { rows: 256, columns: 256, bag: `${" ".repeat(60)}**&` });
    expect(prove(pacmen, level, { effort: 0.1 }).verdict).toBe("unknown");
  });

  test("can be cut short by the caller", () => {
    const proof = prove(pacmen, pacmen.campaign()[1], { shouldStop: () => true });
    expect(proof).toEqual({ verdict: "unknown", reason: expect.stringContaining("stopped") });
  });
});

const folder = join(import.meta.dirname, "../../../../../shared/public-levels/pacmen");

describe.skipIf(!existsSync(folder))("the public boards", () => {
  const read = (name) => pacmen.parseLevel(readFileSync(join(folder, name)));

  test.each([1, 2, 3, 4])(
    "original board %i is beatable from several seeds, in either door order",
    (board) => {
      const level = read(`original/Board${board}.txt`);
      for (const seed of [1, 2, 3]) eventsOfWin(level, { seed });
      eventsOfWin(level, { rules: { doorOrder: "random" } });
    },
  );

  test("every valid one gets a verdict", () => {
    const expected = JSON.parse(readFileSync(join(folder, "expected.json"), "utf8"));
    const valid = Object.keys(expected).filter((name) => expected[name].valid);
    expect(valid.length).toBeGreaterThan(4);
    expect(valid.filter((name) => prove(pacmen, read(name)).verdict === "unknown")).toEqual([]);
  });
});
