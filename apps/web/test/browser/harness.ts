import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { launchLightChromium } from "./support/launch.ts";
import { type Site, serveSite } from "./support/site.ts";

/** How long Playwright waits for a condition. Generous, since only a failing test waits it out. */
const WAIT_MS = 45_000;

/** An emulated graphics card costs more than it saves. WebGL is still there for the page that asks. */
const SOFTWARE_COMPOSITING = ["--disable-gpu"];

/** The minified build, which a page takes in twice as fast as the package's `source`. */
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** How to open a page. Every option may be left out. */
export interface PageOptions {
  /** What follows the site's address, such as "?seed=1#/peach"; or a whole URL. */
  path?: string;
  viewport?: { width: number; height: number };
  pixelRatio?: number;
  /** A phone: a touch screen, a coarse pointer and the viewport meta tag. */
  touch?: boolean;
  /** Run in the page before its own scripts, at every load. */
  initScripts?: (string | (() => void))[];
  /** Chromium's flags, such as "--disable-3d-apis". */
  launchArgs?: string[];
  /** Console errors that the test provokes on purpose. */
  allowErrors?: RegExp[];
  /** Any of Playwright's options. Service workers are blocked unless this allows them. */
  context?: BrowserContextOptions;
}

// These serve every test file of a worker, and end with it.
let site: Promise<Site> | undefined;
const browsers = new Map<string, Promise<Browser>>();

/** The address of the built site, under a sub-path. */
export async function siteUrl(): Promise<string> {
  site ??= serveSite();
  return (await site).url;
}

async function browserWith(args: string[] = []): Promise<Browser> {
  const running = await browsers.get(String(args));
  if (running?.isConnected()) return running;
  const browser = launchLightChromium([...SOFTWARE_COMPOSITING, ...args]);
  browsers.set(String(args), browser);
  return browser;
}

/**
 * Opens the built site with empty storage; call it inside a test. The page closes when the test ends, and fails
 * it for any console error or uncaught exception. `page.context().newPage()` is a second tab, watched likewise.
 */
export async function openPage(options: PageOptions = {}): Promise<Page> {
  const browser = await browserWith(options.launchArgs);
  const context = await browser.newContext({
    viewport: options.viewport ?? { width: 1024, height: 768 },
    deviceScaleFactor: options.pixelRatio ?? 1,
    hasTouch: options.touch,
    isMobile: options.touch,
    serviceWorkers: "block",
    ...options.context,
  });
  context.setDefaultTimeout(WAIT_MS);

  const errors: string[] = [];
  context.on("weberror", (thrown) => errors.push(thrown.error().stack || String(thrown.error())));
  context.on("console", (message) => {
    if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
  });
  onTestFinished(async () => {
    const unexpected = errors.filter((error) => !options.allowErrors?.some((allowed) => allowed.test(error)));
    await context.close();
    expect(unexpected, "console errors").toEqual([]);
  });

  for (const script of options.initScripts ?? []) await context.addInitScript(script);
  const page = await context.newPage();
  const path = options.path ?? "";
  await page.goto(URL.canParse(path) ? path : (await siteUrl()) + path);
  return page;
}

/** Fails on any axe-core violation in the page as it is now, naming the rule and the element. */
export async function expectAccessible(page: Page): Promise<void> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const violations = await page.evaluate(async () => {
    // Contrast measured in the middle of a fade is not the screen's.
    for (const animation of document.getAnimations()) {
      if (animation.playbackRate && Number.isFinite(animation.effect?.getComputedTiming().endTime))
        animation.finish();
    }
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
    );
  });
  expect(violations, "axe-core violations").toEqual([]);
}
