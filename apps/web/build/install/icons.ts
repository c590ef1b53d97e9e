import { encode } from "fast-png";
import type { Plugin } from "vite";
import { ICON, PALETTE } from "./icon-art.ts";

/** An icon file: `size` pixels square, with the art in the middle at `scale` pixels to each of its own. */
interface IconFile {
  readonly src: string;
  readonly size: number;
  readonly scale: number;
  /** Its purpose in the manifest, or else the `rel` of its link in the page. */
  readonly use: { purpose: "any" | "maskable" } | { rel: string };
}

const FILES: readonly IconFile[] = [
  { src: "icons/favicon.png", size: 32, scale: 2, use: { rel: "icon" } },
  { src: "icons/apple-touch.png", size: 180, scale: 8, use: { rel: "apple-touch-icon" } },
  { src: "icons/192.png", size: 192, scale: 10, use: { purpose: "any" } },
  { src: "icons/512.png", size: 512, scale: 26, use: { purpose: "any" } },
  // A launcher may crop this one to a circle 80% as wide.
  { src: "icons/maskable.png", size: 512, scale: 18, use: { purpose: "maskable" } },
];

/** The `icons` of the web app manifest. */
export const manifestIcons = FILES.flatMap(({ src, size, use }) =>
  "purpose" in use ? { src, sizes: `${size}x${size}`, type: "image/png", ...use } : [],
);

function paint({ size, scale }: IconFile): Uint8Array {
  const margin = (size - ICON.length * scale) / 2;
  const cell = (pixel: number) => Math.floor((pixel - margin) / scale);
  const data = new Uint8Array(size * size * 3);
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const colour = PALETTE[ICON[cell(y)]?.[cell(x)] ?? "."];
      data.set([colour >> 16, colour >> 8, colour], (y * size + x) * 3);
    }
  }
  return encode({ width: size, height: size, channels: 3, data });
}

/** Paints the icons into the site, and links the page to its own. */
export function icons(): Plugin {
  return {
    name: "tick-arcade:icons",
    generateBundle() {
      for (const file of FILES) this.emitFile({ type: "asset", fileName: file.src, source: paint(file) });
    },
    configureServer({ middlewares }) {
      for (const file of FILES) {
        middlewares.use(`/${file.src}`, (_, response) =>
          response.setHeader("Content-Type", "image/png").end(paint(file)),
        );
      }
    },
    transformIndexHtml: () =>
      FILES.flatMap(({ src, use }) =>
        "rel" in use ? { tag: "link", attrs: { ...use, href: `./${src}` }, injectTo: "head" } : [],
      ),
  };
}
