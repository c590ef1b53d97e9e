// `pnpm arcade`: the command in a checkout, built first if it needs to be.
import { spawnSync } from "node:child_process";
import { isStale, ROOT } from "./freshness.mjs";

const stale = (process.argv[2] === "serve" ? ["cli", "web"] : ["cli"]).filter(isStale);
if (stale.length > 0) {
  process.stderr.write("Building…\n");
  const filters = stale.map((app) => `--filter "@tick-arcade/${app}..."`).join(" ");
  const build = spawnSync(`pnpm ${filters} build`, { cwd: ROOT, shell: true });
  if (build.status !== 0) {
    process.stderr.write(`${build.stdout}${build.stderr}`);
    process.exit(2);
  }
}

// pnpm runs a script at the top of the checkout; paths are meant from where the user stands.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../dist/arcade.js");
