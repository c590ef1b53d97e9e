// Builds the package when npm installs it from a git URL, or when it is packed.
import { execSync } from "node:child_process";
import { basename } from "node:path";
import { isStale, ROOT } from "./freshness.mjs";

// The user agent would not tell, as npm passes on that of a pnpm further up.
const isPnpm = basename(process.env.npm_execpath ?? "").startsWith("pnpm");
const isPacking = ["pack", "publish"].includes(process.env.npm_command);

if ((!isPnpm || isPacking) && (isStale("cli") || isStale("web"))) {
  // These settings are meant for the outer install, and would send the tools elsewhere or leave them out.
  const outer = /^(npm_config_(global|location|prefix|dry_run|omit|production)|npm_command|node_env)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !outer.test(name)));
  // With CI set, pnpm replaces the node_modules that npm made without asking. Stdout is `npm pack`'s.
  const options = { cwd: ROOT, env: { ...env, CI: "true" }, stdio: ["ignore", 2, 2] };
  for (const command of ["install", "build"]) execSync(`npx --yes pnpm@12 ${command}`, options);
}
