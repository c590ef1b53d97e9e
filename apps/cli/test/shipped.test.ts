import { games } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { json } from "./support/arcade.ts";

test("every shipped level is proved, and every campaign is sound", { timeout: 600_000 }, async () => {
  const rows = await json("check levels --campaign");
  for (const { name, format, campaign } of Object.values(games)) {
    const passed = rows.filter(
      ({ game, verdict }) => game === name && verdict === (format ? "beatable" : "valid"),
    );
    expect(passed.length).toBeGreaterThanOrEqual(new Set(campaign().map(({ text }) => text)).size);
  }
});

test("a kept replay of each game still verifies", async () => {
  const rows = await json("replay packages/core/test/replay/samples packages/core/test/orchard/samples");
  expect(new Set(rows.filter(({ ok }) => ok).map(({ game }) => game))).toEqual(new Set(Object.keys(games)));
});
