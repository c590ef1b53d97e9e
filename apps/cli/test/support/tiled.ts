import { expect } from "vitest";
import { run } from "./arcade.ts";

const env = { ...process.env, QT_QPA_PLATFORM: "offscreen" };
const isInstalled = async () => (await run("tiled", ["--version"], { env })).code === 0;

/** Finds the Tiled editor, or installs Debian's. */
export async function ensureTiled() {
  if (await isInstalled()) return;
  // An update fails if any one source is out of reach, and the install may well work all the same.
  await run("apt-get", ["update"]);
  await run("apt-get", ["install", "--yes", "--no-install-recommends", "tiled"]);
  if (!(await isInstalled()))
    throw new Error(
      "These tests need the Tiled editor, and installing it failed. Install it, and put it on PATH.",
    );
}

/** Runs Tiled, or its `tmxrasterizer`, without a screen. Its settings are kept in the folder. */
export async function tiled(args, cwd, program = "tiled") {
  const { code, stderr } = await run(program, args.split(" "), {
    cwd,
    env: { ...env, XDG_CONFIG_HOME: cwd },
  });
  expect(code, stderr).toBe(0);
}
