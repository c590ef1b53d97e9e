import { defineConfig } from "vite";
import { embeddedPlayer } from "./build/embed/plugin.ts";
import { pixelFont } from "./build/font/plugin.ts";
import { installable } from "./build/install/plugin.ts";
import { leanPixi } from "./build/lean-pixi.ts";
import { browserModules } from "./build/modules/plugin.ts";

export default defineConfig({
  // Relative addresses let the built site live under any sub-path.
  base: "./",
  plugins: [pixelFont(), leanPixi(), browserModules(), embeddedPlayer(), installable()],
  // The first download has a budget of its own, in compressed bytes, which a test holds it to.
  build: { target: "es2022", chunkSizeWarningLimit: 1000 },
  // On the port of `pnpm start`, the built site's offline copy would answer in place of the sources.
  server: { port: 5273, strictPort: true },
  // A library first found in a worker would make the development server reload the page in mid-game.
  optimizeDeps: { entries: ["index.html", "src/**/*.worker.ts"] },
  worker: { format: "es" },
});
