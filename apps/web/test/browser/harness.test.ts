import { expect, test } from "vitest";
import { expectAccessible, openPage } from "./harness.ts";

const path = "about:blank";

test("a page has the size, pixel ratio, touch screen and scripts asked for", async () => {
  const viewport = { width: 390, height: 844 };
  const page = await openPage({
    path,
    viewport,
    pixelRatio: 2,
    touch: true,
    initScripts: ["window.early = 1"],
  });
  const found = await page.evaluate(
    "[screen.width, devicePixelRatio, navigator.maxTouchPoints, window.early]",
  );
  expect(found).toEqual([390, 2, 1, 1]);
});

test.fails.each(["console.error('bad')", "setTimeout(() => missing())"])(
  "%s fails its test",
  async (script) => {
    const page = await openPage({ path });
    await page.evaluate(`${script}; new Promise((done) => setTimeout(done))`);
  },
);

test("an accessibility violation is named", async () => {
  const page = await openPage({ path });
  await page.setContent('<html lang="en"><title>A</title><main><h1>A</h1><button></button></main>');
  await expect(expectAccessible(page)).rejects.toMatchObject({
    actual: [expect.stringMatching(/^button-name/)],
  });
});
