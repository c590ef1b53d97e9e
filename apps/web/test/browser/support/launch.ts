import { type Browser, chromium } from "playwright-core";
import { ensureChromium } from "./find-chromium.ts";
import { thisMachine } from "./this-machine.ts";

/** Starts headless Chromium. Benchmarks and scripts can use it too: it needs no test runner. */
export function launchChromium(args: readonly string[] = []): Promise<Browser> {
  return chromium.launch({ executablePath: ensureChromium(thisMachine), args: ["--disable-quic", ...args] });
}
