import { defineConfig } from "vite";

export default defineConfig({
  // One bundle starts sooner than a hundred modules, and lets the root package depend on no workspace.
  // The pool stays outside, since it starts threads from files of its own.
  ssr: { noExternal: true, external: ["tinypool"] },
  build: {
    ssr: true,
    target: "node20",
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      input: {
        arcade: "src/arcade.ts",
        worker: "src/worker.ts",
        watchdog: "src/watchdog.ts",
        core: "src/bundled/core.ts",
        engine: "src/bundled/engine.ts",
        bots: "src/bundled/bots.ts",
        net: "src/bundled/net.ts",
        hooks: "src/bundled/hooks.ts",
        headless: "../web/src/headless.ts",
      },
      output: {
        // Every chunk lies beside arcade.js, so any of them can find the worker and the site.
        chunkFileNames: "[name]-[hash].js",
        // The core is tuned with its constants as `const`, which V8 can fold into compiled code.
        topLevelVar: false,
      },
    },
  },
});
