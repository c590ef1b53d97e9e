import { defineConfig, mergeConfig } from "vite";
import command from "./vite.config.ts";

// The JavaScript that the Python package carries: the bridge, and the files that it opens to load a user's game.
const config = mergeConfig(command, {
  build: { outDir: "../../packages/python/src/tick_arcade/dist", emptyOutDir: true },
});
const { watchdog, core, engine, bots, hooks } = config.build.rolldownOptions.input;
config.build.rolldownOptions.input = { bridge: "src/bridge/main.ts", watchdog, core, engine, bots, hooks };

export default defineConfig(config);
