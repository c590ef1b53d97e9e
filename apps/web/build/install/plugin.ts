import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { PALETTE } from "./icon-art.ts";
import { icons, manifestIcons } from "./icons.ts";

const BACKGROUND = `#${PALETTE["."].toString(16).padStart(6, "0")}`;

/** Makes the site installable and playable offline: icons, a manifest and a service worker. */
export function installable(): Plugin[] {
  const pwa = VitePWA({
    // src/screens/site/offline.ts registers the worker, and decides when a new one takes over.
    injectRegister: false,
    registerType: "prompt",
    includeManifestIcons: false,
    manifest: {
      name: "Tick Arcade",
      short_name: "Tick Arcade",
      description: "Four arcade games with rewind, replays and a level editor.",
      categories: ["games"],
      display: "standalone",
      theme_color: BACKGROUND,
      background_color: BACKGROUND,
      icons: manifestIcons,
    },
    workbox: {
      cacheId: "tick-arcade",
      globPatterns: ["**/*"],
      // What `arcade serve` offers under levels/ changes as its author works, and only their game
      // needs modules/. The plugin adds the manifest itself.
      globIgnores: ["levels/**", "modules/**", "embed/**", "embed.*", "*.webmanifest"],
      // Routes are in the hash, so only the page's own address is answered, whatever its query.
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      // A page from `arcade serve` asks it where to start. With the server stopped, it starts at home.
      runtimeCaching: [
        {
          urlPattern: /\/levels\/start\.js$/,
          handler: ({ request }) =>
            fetch(request).catch(() => new Response("", { headers: { "content-type": "text/javascript" } })),
        },
      ],
      // This clean-up goes by prefix, so a copy at a host's root would delete the caches of copies below it.
      cleanupOutdatedCaches: false,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
  return [icons(), ...pwa];
}
