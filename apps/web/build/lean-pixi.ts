import { parse } from "node:path";
import type { Plugin } from "vite";

/**
 * The modules of Pixi that sprites on one canvas never call. Its renderer registers them all as it loads, so no
 * bundler can tell, and they are a third of its weight.
 */
const UNUSED = {
  "sprite sheets and video": "spritesheetAsset VideoSource",
  masks: "AlphaMask AlphaMaskPipe ColorMask StencilMask StencilMaskPipe GlStencilSystem",
  "what is no sprite": "GlGraphicsAdaptor GlMeshAdaptor CustomRenderPipe",
  particles: "ParticleBuffer generateParticleUpdatePolyfill",
  "drawing into textures": "ExtractSystem GenerateTextureSystem GlBackBufferSystem TexturePool CanvasPool",
  "other textures": "glUploadCompressedTextureResource glUploadVideoResource groupD8",
  "asking a container": "findMixin getFastGlobalBoundsMixin getGlobalMixin measureMixin toLocalGlobalMixin",
  "textures from raw pixels": "glUploadBufferImageResource",
  WebGPU: "GpuProgram GpuUboSystem",
  "uniform buffers": "GlUboSystem UboSystem generateUboSyncPolyfill",
  "what pixi.js/unsafe-eval replaces": "GenerateShaderSyncCode generateUniformsSync",
  "old names, and its greeting": "TextureGCSystem RenderableGCSystem HelloSystem",
};

/** It registers as no kind of extension, and ignores the few calls that Pixi makes whatever it draws. */
const standIn = (name: string) => `
  function unused() { throw new Error("${name} is left out of Pixi by build/lean-pixi.ts"); }
  Object.assign(unused, { extension: { type: [] }, from() {}, setScreenSize() {}, removeScreen() {} });`;

/** Builds Pixi without the parts that the stage has no use for. */
export function leanPixi(): Plugin {
  const unused = new Set(Object.values(UNUSED).flatMap((names) => names.split(" ")));
  return {
    name: "tick-arcade:lean-pixi",
    apply: "build",
    transform: {
      filter: { id: /\/pixi\.js\/lib\/.*\.mjs$/ },
      handler(code, id) {
        const { name } = parse(id);
        // The stage gives its colours as numbers, so none is read from text.
        if (name === "Color")
          return `${standIn("colord")} const colord = unused; ${code.replace(/^(import .*colord|extend\().*/gm, "")}`;
        if (!unused.has(name)) return null;
        const exported = /^export \{ (.*) \};$/m.exec(code)?.[1].split(", ") ?? [];
        if (name.endsWith("Mixin")) return exported.map((each) => `export const ${each} = {};`).join("");
        return `${standIn(name)} export { ${exported.map((each) => `unused as ${each}`)} };`;
      },
    },
  };
}
