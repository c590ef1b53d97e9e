import { decode } from "fast-png";
import { expect, test } from "vitest";
import { colour } from "../../src/art/palette.ts";
import { pillaredMaze } from "../stage/levels.ts";
import { openPage } from "./harness.ts";
import { bundleForPage } from "./support/bundle.ts";

const script = await bundleForPage(new URL("./support/stage-lab.ts", import.meta.url), "lab");
const openLab = (options) => openPage({ path: "about:blank", initScripts: [script], ...options });

test.each([
  [1, 640, 700],
  [1.25, 1001, 577],
  [1.5, 333, 500],
  [2, 700, 391],
])(
  "at a pixel ratio of %d in %i x %i, a point of the view is where it is drawn",
  { tags: "full" },
  async (pixelRatio, width, height) => {
    const page = await openLab({ pixelRatio, viewport: { width, height } });
    const { client, back } = await page.evaluate(async () => {
      await lab.show("stars");
      const { stage } = lab.on;
      stage.setCrosshair({ x: 901, y: 655 });
      lab.play(1);
      const client = stage.toClient(901, 655);
      return { client, back: stage.toView(client.x, client.y) };
    });
    expect(back).toEqual({ x: expect.closeTo(901), y: expect.closeTo(655) });
    const shot = decode(await page.screenshot());
    const at =
      (Math.floor(client.y * pixelRatio) * shot.width + Math.floor(client.x * pixelRatio)) * shot.channels;
    const [red, green] = shot.data.subarray(at);
    expect(red - green, "the red dot in the crosshair's middle").toBeGreaterThan(100);
  },
);

test("on a phone the largest maze keeps its cells legible, and the player in the middle", {
  tags: "full",
}, async () => {
  const page = await openLab({ pixelRatio: 3, viewport: { width: 390, height: 600 } });
  const { cell, player, sprites } = await page.evaluate(async (level) => {
    await lab.show("pacmen", { level });
    const { stage, game } = lab.on;
    lab.play(100, lab.Button.Right, 2);
    const [{ x, y }] = game.entities();
    return {
      cell: stage.toClient(16, 0).x - stage.toClient(0, 0).x,
      player: stage.toClient(x + 8, y + 8),
      sprites: stage.stats().sprites,
    };
  }, pillaredMaze(256));
  expect(cell).toBeGreaterThanOrEqual(24);
  expect(Math.hypot(player.x - 195, player.y - 300)).toBeLessThan(2);
  expect(sprites).toBeLessThan(80);
});

test("on a phone the third maze's demons are marked at the edge, until the whole level shows", {
  tags: "full",
}, async () => {
  const page = await openLab({ viewport: { width: 375, height: 400 } });
  const arrowPixels = (wholeLevel) =>
    page
      .evaluate((wholeLevel) => {
        lab.on.stage.configure({ wholeLevel });
        const canvas = document.querySelector("canvas");
        const { data } = canvas
          .getContext("2d")
          .getImageData(0, canvas.height * 0.8, canvas.width, canvas.height * 0.2);
        return [...new Uint32Array(data.buffer)];
      }, wholeLevel)
      .then((pixels) => pixels.filter((pixel) => pixel === colour("R")).length);
  await page.evaluate(async () => {
    await lab.show("pacmen", { startLevel: 3 });
    lab.play(125, 0, 10);
    lab.play(125, 0, 10);
  });
  expect(await arrowPixels(false)).toBeGreaterThan((await arrowPixels(true)) + 20);
});

test("on a phone the view stands back to keep two players in sight", { tags: "full" }, async () => {
  const page = await openLab({ viewport: { width: 375, height: 400 } });
  const places = await page.evaluate(
    async (level) => {
      await lab.show("pacmen", { level, players: 2 });
      const { stage, game } = lab.on;
      for (let tick = 0; tick < 600; tick++) {
        game.step([{ buttons: lab.Button.Right }, { buttons: lab.Button.Left }]);
        if (tick % 10 === 9) stage.draw(game, { alpha: 0, dtMs: 167 });
      }
      return game
        .entities()
        .slice(0, 2)
        .map(({ x, y }) => stage.toClient(x + 8, y + 8).x);
    },
    `3 64\n${"#".repeat(64)}\n#${" ".repeat(30)}a${" ".repeat(30)}*#\n${"#".repeat(64)}`,
  );
  expect(places[0]).toSatisfy((x) => x > 300 && x < 375);
  expect(places[1]).toSatisfy((x) => x > 0 && x < 75);
});

test("the view follows a resize without being asked to draw", { tags: "full" }, async () => {
  const page = await openLab({ viewport: { width: 600, height: 400 } });
  await page.evaluate(() => lab.show("peach"));
  await page.setViewportSize({ width: 700, height: 900 });
  await expect
    .poll(() => page.locator("canvas").boundingBox())
    .toEqual({ x: 0, y: 100, width: 700, height: 700 });
});

test("fifty changes of game leave the stage's counts as they were", { tags: "full" }, async () => {
  const page = await openLab({ viewport: { width: 200, height: 200 } });
  const [before, after] = await page.evaluate(async () => {
    async function tour(changes) {
      for (let left = changes - 1; left >= 0; left--) {
        await lab.show(["peach", "pacmen", "stars"][left % 3]);
        lab.play(60, lab.Button.Right, 2);
      }
      return lab.on.stage.stats();
    }
    return [await tour(6), await tour(50)];
  });
  expect(before.sprites).toBeGreaterThan(0);
  expect(after).toEqual(before);
});

test.each([
  ["moves", false],
  ["is a still under reduced motion", true],
])("a preview %s", async (_, reducedMotion) => {
  const page = await openLab();
  const pictures = await page.evaluate(async (reducedMotion) => {
    const canvas = document.body.appendChild(document.createElement("canvas"));
    canvas.style.cssText = "width:320px;height:240px";
    const blank = canvas.toDataURL();
    lab.startPreview(
      canvas,
      lab.presentationOf(lab.games.stars),
      () => reducedMotion,
      new AbortController().signal,
    );
    const seen = new Set();
    for (let frame = 0; frame < 20; frame++) {
      await new Promise(requestAnimationFrame);
      seen.add(canvas.toDataURL());
    }
    seen.delete(blank);
    return seen.size;
  }, reducedMotion);
  if (reducedMotion) expect(pictures).toBe(1);
  else expect(pictures).toBeGreaterThan(1);
});
