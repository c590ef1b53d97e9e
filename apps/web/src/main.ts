import "./ui/styles/index.css";
import { presentations } from "./games/index.ts";
import { routesFor } from "./routes.tsx";
import { listGames, siteGames } from "./screens/catalog.ts";
import { acceptDroppedFiles } from "./screens/files/dropped.ts";
import { startRouter } from "./screens/navigation/router.ts";
import { startDevices } from "./screens/site/devices.ts";
import { keepForOffline } from "./screens/site/offline.ts";
import { renderSite } from "./screens/site/site.tsx";
import { startSound } from "./screens/site/sound.ts";
import { paintBackdrop } from "./ui/backdrop.ts";
import { toast } from "./ui/notices.ts";

const openSite = () => startRouter(routesFor(siteGames()));

async function start(): Promise<void> {
  renderSite(document.getElementById("screens") as HTMLElement);
  keepForOffline(() => toast("A new version is ready. It starts the next time you open the arcade."));
  paintBackdrop();
  startDevices();
  acceptDroppedFiles();
  startSound();
  listGames(presentations);
  // Only the script of `arcade serve --game` sets this, so no link or file can bring code.
  const { game } = document.documentElement.dataset;
  if (!game) return openSite();
  await (await import("./screens/own-game/index.ts")).openWithOwnGame(game, presentations, openSite);
}

// public/old-browser.js has told such a browser why nothing starts.
if (!document.documentElement.hasAttribute("data-old-browser")) void start();
