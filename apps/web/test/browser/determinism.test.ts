import { games } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { openPage } from "./harness.ts";
import { bundleForPage } from "./support/bundle.ts";
import { hashesOf, record } from "./support/replay-lab.ts";

const SEEDS = [1, 2, 3, 2 ** 40 + 5];
const script = await bundleForPage(new URL("./support/replay-lab.ts", import.meta.url), "lab");

test.each(Object.keys(games))(
  "replays of %s hash alike at every step in Node and in Chromium",
  async (name) => {
    const page = await openPage({ path: "about:blank", initScripts: [script] });
    const states = new Set();
    for (const seed of SEEDS) {
      const file = record(name, seed);
      const inNode = hashesOf(file);
      const inPage = await page.evaluate((text) => lab.hashesOf(text).join(), file);
      expect(inPage.split(",")).toEqual(inNode);
      expect(await page.evaluate((run) => lab.record(...run), [name, seed])).toBe(file);
      for (const hash of inNode) states.add(hash);
    }
    expect(states.size).toBeGreaterThan(500);
  },
);
