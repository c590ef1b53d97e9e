import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the built site live under any sub-path.
  base: "./",
  build: { target: "es2022" },
  worker: { format: "es" },
});
