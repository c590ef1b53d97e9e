import { fileURLToPath } from "node:url";
import { build } from "vite";

/** One script that puts a module's exports on `window[name]`, to try source that the site does not expose. */
export async function bundleForPage(entry: URL, name: string): Promise<string> {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, lib: { entry: fileURLToPath(entry), name, formats: ["iife"] } },
  });
  return `${output[0].code};window.${name} = ${name};`;
}
