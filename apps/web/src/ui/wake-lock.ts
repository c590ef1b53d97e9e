/** Keeps the screen lit until the signal aborts, where the browser can. */
export function keepScreenLit(signal: AbortSignal): void {
  function take(): void {
    // A low battery or a frame's policy refuses it, and the game goes on without.
    const lock = document.hidden ? undefined : navigator.wakeLock?.request("screen").catch(() => undefined);
    signal.addEventListener("abort", async () => (await lock)?.release());
  }
  take();
  // The browser takes the lock away from a hidden page.
  document.addEventListener("visibilitychange", take, { signal });
}
