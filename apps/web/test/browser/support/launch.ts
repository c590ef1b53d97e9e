import { type Browser, chromium, type Page } from "playwright-core";
import { ensureChromium, ensureLightChromium } from "./find-chromium.ts";
import { thisMachine } from "./this-machine.ts";

// biome-ignore format: a list in two parts
const UNUSED_FEATURES = [
  // Each of these starts a process for every new window: a third of the cost of opening a page.
  "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess",
  // The flag replaces Playwright's own, which turns these off.
  "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades", "LensOverlay",
  "HttpsFirstBalancedModeAutoEnable", "MediaRouter", "PaintHolding", "ThirdPartyStoragePartitioning",
  "SuppressFullscreenFromUnfocusedView", "AvoidCorsURLLoaderRestartOnRedirect", "OptimizationHints",
  "NetworkTimeServiceQuerying", "AimEnabled", "PreconnectToSearch",
];

const launchOptions = (args: readonly string[] = [], find = ensureChromium) => ({
  executablePath: find(thisMachine),
  args: ["--disable-quic", `--disable-features=${UNUSED_FEATURES}`, ...args],
});

/** Starts headless Chromium. Benchmarks and scripts can use it too: it needs no test runner. */
export function launchChromium(args?: readonly string[]): Promise<Browser> {
  return chromium.launch(launchOptions(args));
}

/** The same for a test, which may have the headless shell. */
export function launchLightChromium(args: readonly string[]): Promise<Browser> {
  return chromium.launch(launchOptions(args, ensureLightChromium));
}

/** Lends a page in a temporary profile. Other pages are incognito, where Chromium installs nothing. */
export async function withProfile(use: (page: Page) => Promise<void>): Promise<void> {
  const context = await chromium.launchPersistentContext("", launchOptions());
  await use(await context.newPage()).finally(() => context.close());
}
