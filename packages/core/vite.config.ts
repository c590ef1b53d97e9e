import { defineConfig } from "vite";

/** A game, or one of the parts that a program may do without. */
const PART = /src[\\/](?:games[\\/](\w+)|(replay|session))[\\/]/;
const ENGINE = /src[\\/](?:engine|components|systems|runtime|levels)[\\/]/;

// V8 folds a module's own constants and functions into compiled code, and never what it imports. So the engine is
// one module, which makes a tick an eighth faster. The other parts stay apart, for a page to fetch only its game.
export default defineConfig({
  build: {
    ssr: true,
    target: "es2023",
    rolldownOptions: {
      input: { index: "src/index.ts", engine: "src/engine.ts" },
      preserveEntrySignatures: "strict",
      output: {
        chunkFileNames: "parts/[name].js",
        topLevelVar: false,
        minifyInternalExports: false,
        codeSplitting: {
          groups: [
            { name: "engine", test: ENGINE, priority: 4 },
            { name: "manual", test: /src[\\/]manual[\\/]/, priority: 3 },
            { name: "platformer", test: /src[\\/]platformer[\\/]/, priority: 2 },
            { name: (id) => PART.exec(id)?.slice(1).join(""), debugName: "parts" },
          ],
        },
      },
    },
  },
});
