import { launchChromium } from "../test/browser/support/launch.ts";
import { serveSite } from "../test/browser/support/site.ts";
import { fewFrames, growthOver, probe } from "../test/browser/support/stage-probe.ts";
import { bytes } from "./bytes.ts";
import { frames } from "./frames.ts";
import { rest } from "./rest.ts";

const CHANGES = 50;

async function growth({ open }) {
  console.log(
    `\nHeld before and after ${CHANGES} changes of game (target: no more sprites, textures or listeners)`,
  );
  console.table(
    await growthOver(
      await open(
        { viewport: { width: 480, height: 480 }, reducedMotion: "reduce" },
        [probe, fewFrames],
        "webgl",
      ),
      CHANGES,
    ),
  );
}

const PARTS = {
  bytes,
  growth,
  rest,
  canvas: (tools) => frames("canvas", tools),
  webgl: (tools) => frames("webgl", tools),
};

/** Runs the named measurements, or all of them, and returns the exit code. */
export async function measure(names) {
  const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown) {
    console.error(`Unknown measurement "${unknown}": choose from ${Object.keys(PARTS).join(", ")}.`);
    return 2;
  }
  const site = await serveSite();
  const browser = await launchChromium();

  /** The site's home page in a fresh profile, in place of the last one. */
  async function open(options = {}, initScripts = [], renderer = "") {
    for (const context of browser.contexts()) await context.close();
    const context = await browser.newContext({
      viewport: { width: 1280, height: 720 },
      serviceWorkers: "block",
      ...options,
    });
    for (const script of initScripts) await context.addInitScript(script);
    const page = await context.newPage();
    await page.goto(`${site.url}?seed=1&renderer=${renderer}`);
    return page;
  }

  try {
    console.log(`Chromium ${browser.version()}, headless`);
    for (const name of names.length ? names : Object.keys(PARTS)) await PARTS[name]({ browser, site, open });
    return 0;
  } finally {
    await browser.close();
    await site.close();
  }
}
