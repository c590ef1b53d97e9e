import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { chromium } from "playwright-core";
import type { Machine } from "./find-chromium.ts";

const OS_RELEASE = "/etc/os-release";
const INSTALL_TIMEOUT_MS = 10 * 60_000;
const APT_OPTIONS = ["-qq", "-o", "DPkg::Lock::Timeout=120"];
const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));

/** The computer that this runs on. */
export const thisMachine: Machine = {
  platform: process.platform,
  env: process.env,
  root: process.getuid?.() === 0,
  distribution: existsSync(OS_RELEASE)
    ? /^ID="?(\w+)/m.exec(readFileSync(OS_RELEASE, "utf8"))?.[1]
    : undefined,
  playwrightChromium: chromium.executablePath(),
  isProgram: (path) => existsSync(path) && statSync(path).isFile(),
  run(program, args) {
    console.error(`Installing Chromium for the browser tests: ${program} ${args.join(" ")}`);
    const [command, ...first] =
      program === "playwright" ? [process.execPath, join(playwright, "cli.js")] : [program, ...APT_OPTIONS];
    const { status } = spawnSync(command, [...first, ...args], {
      stdio: ["ignore", "inherit", "inherit"],
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
      timeout: INSTALL_TIMEOUT_MS,
    });
    return status === 0;
  },
};
