import { defineConfig, mergeConfig } from "vite";
import command from "./vite.config.ts";

// The JavaScript that the Python package carries: the bridge, and the files that it opens for users' games and for pictures.
const config = mergeConfig(command, {
  build: { outDir: "../../packages/python/src/tick_arcade/dist", emptyOutDir: true },
});
const { rolldownOptions } = config.build;
const opened = Object.entries<string>(rolldownOptions.input).filter(([, file]) =>
  /bundled|watchdog|headless/.test(file),
);
rolldownOptions.input = { bridge: "src/bridge/main.ts", ...Object.fromEntries(opened) };

export default defineConfig(config);
