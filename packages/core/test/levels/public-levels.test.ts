import { readdirSync, readFileSync } from "node:fs";
import { Button, createGame, detectGame, pacmen, peach } from "@tick-arcade/core";
import { describe, expect, test } from "vitest";
import { hold, problemsOf } from "../support/play.ts";
import { hasShared, shared } from "../support/shared.ts";

const read = (...path) => readFileSync(shared("public-levels", ...path));
const expected = (game) => Object.entries(JSON.parse(read(game, "expected.json")));

describe.skipIf(!hasShared)("levels that other people wrote", () => {
  test("71 Peach levels load, and the other two are refused with their causes", () => {
    const results = expected("peach").map(([file, verdict]) => {
      expect(detectGame(read("peach", file)).game, file).toBe("peach");
      const problems = problemsOf(() => peach.parseLevel(read("peach", file)));
      expect(problems.length > 0, file).toBe(verdict === "invalid");
      return problems.join();
    });
    expect(results.filter((problems) => problems === "")).toHaveLength(71);
    expect(results.filter(Boolean)).toEqual([
      expect.stringMatching(/both Mario and a flag/),
      expect.stringMatching(/no Peach.*no goal/),
    ]);
  });

  test("every maze gives its counts, or is refused with its cause", () => {
    for (const [file, { valid, cause, ...counts }] of expected("pacmen")) {
      const data = read("pacmen", file);
      expect(detectGame(data), file).toEqual({ game: "pacmen", playlist: false });
      if (valid) {
        const { rows, columns, seconds, grid } = pacmen.parseLevel(data);
        const [cookies, demons, doors, keys, gifts] = [..."*&D%$"].map(
          (char) => grid.join("").split(char).length - 1,
        );
        expect({ rows, columns, seconds, cookies, demons, doors, keys, gifts }, file).toEqual(counts);
        continue;
      }
      const problems = problemsOf(() => pacmen.parseLevel(data)).join("\n");
      const strangers = cause.split(": ")[1]?.split(" ");
      const signs = strangers?.map((char) => `unknown character "${char}"`) ?? [cause.replace("rows ", "")];
      for (const sign of signs) expect(problems, file).toContain(sign);
    }
  });

  test("the original playlist plays, with its repeated board", () => {
    const folder = {
      names: readdirSync(shared("public-levels/pacmen/original")),
      read: (name) => read("pacmen/original", name),
    };
    expect(pacmen.listCampaign(folder)).toEqual(["Board4.txt", "Board1.txt", "Board3.txt", "Board4.txt"]);
    const levels = pacmen.readCampaign(folder);
    const cookies = [1, 2, 3, 4].map((startLevel) => {
      const game = createGame(pacmen, { levels, startLevel });
      const { cookies } = game.status;
      hold(game, Button.Up, 60);
      expect(game.tick).toBe(60);
      return cookies;
    });
    expect(cookies).toEqual([17, 10, 11, 17]);
  });
});
