import { decode } from "fast-png";
import { describe, expect, test } from "vitest";
import { openPage } from "./harness.ts";
import { enterGame, fewFrames, growthOver, probe } from "./support/stage-probe.ts";

const viewport = { width: 611, height: 547 };

/** The site, with nothing moving but the game. Headless Chromium emulates WebGL, so it has to be asked for. */
const openSite = (renderer, options = {}) =>
  openPage({
    path: `?seed=1&renderer=${renderer}`,
    viewport,
    initScripts: [probe, fewFrames],
    context: { reducedMotion: "reduce" },
    ...options,
  });

const rendererOf = (page) =>
  page.locator(".stage canvas").evaluate((canvas) => (canvas.getContext("2d") ? "canvas" : "webgl"));

/** The playfield as the screen shows it, in device pixels. */
async function playfield(page) {
  const clip = await page.locator(".stage canvas").boundingBox();
  const { width, height, channels, data } = decode(await page.screenshot({ clip }));
  const at = (x, y) => data.subarray((y * width + x) * channels, (y * width + x) * channels + 3);
  return { width, height, at };
}

/** How many colours the playfield has. A blank one has one or two. */
async function colours(page) {
  const { width, height, at } = await playfield(page);
  const seen = new Set();
  for (let y = 8; y < height - 8; y += 3) for (let x = 8; x < width - 8; x += 3) seen.add(String(at(x, y)));
  return seen.size;
}

const expectPicture = (page) => expect.poll(() => colours(page)).toBeGreaterThan(30);

test("every game is drawn without WebGL", async () => {
  const page = await openSite("webgl", { launchArgs: ["--disable-3d-apis"] });
  for (const name of ["peach", "pacmen", "stars"]) {
    await enterGame(page, name);
    await expectPicture(page);
  }
  expect(await rendererOf(page)).toBe("canvas");
});

describe("a lost context", () => {
  const lose = (page) =>
    page.evaluate(async () => {
      window.loser = renderer.gl.getExtension("WEBGL_lose_context");
      const lost = new Promise((done) =>
        renderer.canvas.addEventListener("webglcontextlost", done, { once: true }),
      );
      loser.loseContext();
      await lost;
    });
  const expectRecovery = async (page) => {
    await page.waitForFunction(() => renderer.gl?.isContextLost() === false && renderer.canvas.isConnected);
    await expectPicture(page);
  };

  test.each([
    ["gives it back", () => renderer.gl.isContextLost() && loser.restoreContext()],
    ["never gives it back", () => {}],
  ])(
    "is recovered from twice when the browser %s, and the next game is drawn",
    { tags: "full" },
    async (_, browserReacts) => {
      const page = await openSite("webgl", { viewport: { width: 400, height: 452 } });
      await enterGame(page, "peach");
      for (const _ of [1, 2]) {
        await lose(page);
        await page.evaluate(browserReacts);
        await expectRecovery(page);
      }
      await enterGame(page, "pacmen");
      await expectPicture(page);
      expect(await page.locator(".stage canvas").count()).toBe(1);
    },
  );
});

describe.each(["webgl", "canvas"])("with the %s renderer", (kind) => {
  test.each([1, 1.25, 1.5, 2])(
    "the view fills its host without seams at a pixel ratio of %d",
    { tags: "full" },
    async (pixelRatio) => {
      const page = await openSite(kind, { pixelRatio });
      await enterGame(page, "peach");
      await page.getByRole("button", { name: "Whole level" }).click();
      await expectPicture(page);
      expect(await rendererOf(page)).toBe(kind);

      const host = await page.locator(".stage").boundingBox();
      const { width, height, at } = await playfield(page);
      expect(Math.abs(width - height)).toBeLessThanOrEqual(2);
      expect(height / pixelRatio / Math.min(host.width, host.height)).toBeGreaterThan(0.93);

      // The first level's outer ring is brown earth. A seam would let the violet backdrop or the ink through.
      const isEarth = ([red, green, blue]) => red > blue + 20 && green > blue - 10;
      const inset = Math.round(width / 32 / 3);
      const along = Array.from({ length: Math.min(width, height) - 2 * inset }, (_, step) => inset + step);
      expect(along.filter((x) => !isEarth(at(x, height - 1 - inset)))).toEqual([]);
      expect(along.filter((y) => !isEarth(at(inset, y)))).toEqual([]);
    },
  );
});

test(
  "fifty changes of game leave no more textures or listeners than there were",
  { tags: "full" },
  async () => {
    const { before, after } = await growthOver(
      await openSite("webgl", { viewport: { width: 480, height: 480 } }),
      50,
    );
    expect(before.textures).toBeGreaterThan(0);
    expect(after.textures).toBeLessThanOrEqual(before.textures);
    expect(after.listeners).toBeLessThanOrEqual(before.listeners);
  },
  400_000,
);
