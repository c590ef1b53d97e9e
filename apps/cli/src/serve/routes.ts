import { readFileSync } from "node:fs";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { join } from "node:path";
import { RELAY_FILE } from "@tick-arcade/net";
import sirv from "sirv";
import { isLoopbackHost } from "./addresses.ts";
import type { Changes } from "./changes.ts";
import type { ServedGame } from "./served-game.ts";
import type { ServedLevels } from "./served-levels.ts";

const FILES = "/levels/files/";
const GAME_FILES = "/game/files/";
const SCRIPT = "text/javascript; charset=utf-8";
const TEXT = "text/plain; charset=utf-8";

// A server never sees an address's fragment, and the browser may take the page from its offline copy. So
// every copy of the page asks the server of the day where to start.
const START_TAG = '<script src="levels/start.js"></script>';
const START_IN_FOLDER = 'if (!location.hash) history.replaceState(null, "", "#/folder");\n';
// Only this server's own script can name a module for the page to load: no link or file can.
const START_WITH_GAME = 'document.documentElement.dataset.game = "game/entry.js";\n';

/** What a server offers. */
export interface Offer {
  /** The built site's folder. */
  readonly site: string;
  readonly levels: { readonly served: ServedLevels; readonly changes: Changes } | undefined;
  readonly game: { readonly served: ServedGame; readonly changes: Changes } | undefined;
  /** Whether to answer a request with this `Host` header. */
  acceptsHost(host: string): boolean;
  /** Where other machines find this server. */
  addresses(): string[];
}

/** Answers with the site, the levels and the game, and with nothing else. */
export function createRoutes({ site, levels, game, acceptsHost, addresses }: Offer): RequestListener {
  const siteFiles = sirv(site, { dev: true, etag: true, extensions: [] });

  function route(request: IncomingMessage, response: ServerResponse) {
    const send = (status: number, type: string, body: string | Uint8Array) =>
      void response
        .writeHead(status, { "content-type": type, "content-length": Buffer.byteLength(body) })
        .end(body);
    if (!acceptsHost(request.headers.host ?? "")) return send(403, TEXT, "Only localhost is served here.\n");
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.setHeader("allow", "GET, HEAD");
      return send(405, TEXT, "Files can only be read.\n");
    }
    const path = decodeURIComponent((request.url ?? "/").split("?")[0]);
    if (path === "/" || path === "/index.html") {
      const page = readFileSync(join(site, "index.html"), "utf8");
      return send(200, "text/html; charset=utf-8", page.replace("</head>", `${START_TAG}</head>`));
    }
    if (path === `/${RELAY_FILE}`) {
      // Only a page that was opened as localhost needs another address to invite to.
      const isLocal = isLoopbackHost(request.headers.host ?? "");
      response.setHeader("cache-control", "no-store");
      return send(
        200,
        "application/json",
        JSON.stringify({ relay: "./", ...(isLocal && { addresses: addresses() }) }),
      );
    }
    const notFound = () => send(404, TEXT, "Not found.\n");
    if (!/^\/(levels|game)\//.test(path)) {
      // No file of the site is large, and the library throws on a range that runs backwards.
      request.headers.range = undefined;
      return siteFiles(request, response, notFound);
    }

    response.setHeader("cache-control", "no-store");
    if (path === "/levels/start.js")
      return send(200, SCRIPT, (levels ? START_IN_FOLDER : "") + (game ? START_WITH_GAME : ""));
    if (game && path === "/game/entry.js") return send(200, SCRIPT, game.served.entry());
    if (game && path === "/game/events") return game.changes.subscribe(response);
    const file = path.startsWith(GAME_FILES) && game?.served.read(path.slice(GAME_FILES.length));
    if (file) return send(200, file.type, file.body);
    if (!levels) return notFound();
    if (path === "/levels/index.json")
      return send(200, "application/json", JSON.stringify(levels.served.refresh()));
    if (path === "/levels/events") return levels.changes.subscribe(response);
    const data = path.startsWith(FILES) ? levels.served.read(path.slice(FILES.length)) : undefined;
    return data ? send(200, "text/plain", data) : notFound();
  }

  return (request, response) => {
    response.setHeader("x-content-type-options", "nosniff");
    response.setHeader("cross-origin-resource-policy", "same-origin");
    try {
      route(request, response);
    } catch (error) {
      if (!response.headersSent) response.writeHead(error instanceof URIError ? 400 : 500);
      response.end();
    }
  };
}
