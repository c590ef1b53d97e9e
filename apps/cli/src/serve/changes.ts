import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { dirname, join, relative, resolve, sep } from "node:path";
import { watch } from "chokidar";
import { complain, messageOf } from "../common/errors.ts";
import { isWithin } from "../common/files.ts";

/** A file is told of once it has stopped growing for this long, so that no page reads half a save. */
const SETTLE_MS = 80;
const SETTLE_POLL_MS = 20;
/** How soon a page tries again after the server has gone. */
const RECONNECT_MS = 1000;

/** Files whose changes matter. */
export interface Watched {
  readonly root: string;
  /** Looks at the disk, and gives each file's path from the root, with `/` between the parts. */
  list(): readonly string[];
}

/** Tells pages, by server-sent events, of each file that is saved, added or removed. */
export interface Changes {
  subscribe(response: ServerResponse): void;
  close(): Promise<void>;
}

/** Resolves once no change can be missed. */
export async function watchFiles(served: Watched): Promise<Changes> {
  const pages = new Set<ServerResponse>();
  const foldersOf = () => served.list().map((name) => dirname(join(served.root, name)));
  // Folders are watched, not files, since an editor's atomic save puts a new file in the old one's place.
  const folders = new Set([served.root, ...foldersOf()]);
  const isWatched = (path: string) =>
    folders.has(dirname(path)) || [...folders].some((folder) => isWithin(path, folder));
  let known = new Set(served.list());
  const top = lastingFolderAbove(served.root);
  const watcher = watch([top, ...[...folders].filter((folder) => !isWithin(top, folder))], {
    ignored: (path) => !isWatched(resolve(path)),
    ignoreInitial: true,
    ignorePermissionErrors: true,
    awaitWriteFinish: { stabilityThreshold: SETTLE_MS, pollInterval: SETTLE_POLL_MS },
  });
  watcher.on("error", (error) => complain(`cannot watch ${served.root}: ${messageOf(error)}`));
  watcher.on("all", (_, path) => {
    const name = relative(served.root, path).replaceAll(sep, "/");
    const now = new Set(served.list());
    // A name stays known until its own event, as two files may go at once.
    const matters = known.delete(name) || now.has(name);
    known = new Set([...known, ...now]);
    for (const folder of foldersOf()) {
      if (folders.has(folder)) continue;
      folders.add(folder);
      watcher.add(folder);
    }
    if (matters) for (const page of pages) page.write(`event: change\ndata: ${JSON.stringify({ name })}\n\n`);
  });
  await once(watcher, "ready");

  return {
    subscribe(response) {
      response.writeHead(200, { "content-type": "text/event-stream" }).write(`retry: ${RECONNECT_MS}\n\n`);
      pages.add(response);
      response.on("close", () => pages.delete(response));
    },
    close: () => watcher.close(),
  };
}

/** A folder that is deleted and made again is seen only from above. A build may delete all below the working one. */
function lastingFolderAbove(root: string): string {
  const parent = dirname(root);
  return isWithin(process.cwd(), parent) ? process.cwd() : parent;
}
