/** Every open tab of this copy of the site shares this lock, so that a tab can tell when it is alone. */
const tabsLock = () => `tick-arcade:tabs:${new URL(".", location.href).pathname}`;

/** After a reload, the page before this one may take a moment to let go of the lock. */
const LOCK_WAIT_MS = 1500;

const LOOK_FOR_UPDATE_MS = 60 * 60 * 1000;

function isOnlyTab(): Promise<boolean> {
  const signal = AbortSignal.timeout(LOCK_WAIT_MS);
  return navigator.locks.request(tabsLock(), { signal }, () => true).catch(() => false);
}

/** A browser looks only when a page loads, and a tab of the arcade may stay open for weeks. */
function lookForUpdates(registration: ServiceWorkerRegistration): void {
  // With no network it fails, and the next look makes up for that.
  const look = () => document.hidden || registration.update().catch(() => {});
  setInterval(look, LOOK_FOR_UPDATE_MS);
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
}

async function start(onUpdateReady: () => void): Promise<void> {
  const { serviceWorker } = navigator;
  const address = location.href;
  const script = new URL("./sw.js", address).href;
  // On a first visit this finds the worker of any site that the arcade lies under, which is not ours to command.
  const known = await serviceWorker.getRegistration();

  // A new version deletes the old one's files, which a running page may yet ask for. So it takes over only
  // here: as a page opens, with no other tab to break.
  if (known?.waiting?.scriptURL === script && known.active && (await isOnlyTab())) {
    serviceWorker.addEventListener("controllerchange", () => {
      // The page may have consumed a share link by now.
      history.replaceState(null, "", address);
      location.reload();
    });
    known.waiting.postMessage({ type: "SKIP_WAITING" });
    return;
  }

  void navigator.locks.request(tabsLock(), { mode: "shared" }, () => new Promise(() => {}));

  // Fetching the whole site must not slow the first screen.
  if (document.readyState !== "complete")
    await new Promise((loaded) => addEventListener("load", loaded, { once: true }));
  const registration = await serviceWorker.register(script);
  const report = () => registration.waiting && registration.active && onUpdateReady();
  const watch = () => registration.installing?.addEventListener("statechange", report);
  registration.addEventListener("updatefound", watch);
  watch();
  report();
  lookForUpdates(registration);
}

/**
 * Keeps the built site for offline play. Call it as the page starts. `onUpdateReady` is called when a newer
 * version has been fetched; it starts at the next load with no other tab open.
 */
export function keepForOffline(onUpdateReady: () => void): void {
  // Plain HTTP on a LAN, private windows and blocked storage all refuse workers. The site then needs its server.
  if (import.meta.env.PROD) start(onUpdateReady).catch(() => {});
}
