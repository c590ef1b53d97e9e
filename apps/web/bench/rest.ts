import { games } from "@tick-arcade/core";
import { enterGame } from "../test/browser/support/stage-probe.ts";

const SETTLE_MS = 1200;
const SAMPLE_MS = 2500;
const TARGET_SHARE = 0.1;

/** The share of the time that the page's main thread spends on the processor. */
async function busyShare(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  async function read() {
    const { metrics } = await session.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }
  await page.waitForTimeout(SETTLE_MS);
  const before = await read();
  await page.waitForTimeout(SAMPLE_MS);
  const after = await read();
  await session.detach();
  return (after.TaskDuration - before.TaskDuration) / (after.Timestamp - before.Timestamp);
}

function report(title, moving, still) {
  const percent = (share) => `${(100 * share).toFixed(1)}%`.padStart(6);
  console.log(
    `  ${title.padEnd(22)} moving ${percent(moving)}  still ${percent(still)}  ${(still / moving).toFixed(3)}x`,
  );
}

/** How busy the main thread is while nothing moves, against the same screen in motion. */
export async function rest({ open }) {
  console.log(`\nThe main thread's processor time (target: still under ${TARGET_SHARE}x of moving)`);
  const page = await open();
  const previews = await busyShare(page);
  const away = await page.addStyleTag({ content: ".cards { margin-top: 200vh }" });
  report("home, out of sight", previews, await busyShare(page));
  await away.evaluate((style) => style.remove());
  await page.emulateMedia({ reducedMotion: "reduce" });
  report("home, reduced motion", previews, await busyShare(page));
  await page.emulateMedia({ reducedMotion: "no-preference" });
  for (const name of Object.keys(games)) {
    await enterGame(page, name);
    const playing = await busyShare(page);
    await page.keyboard.press("KeyP");
    await page.getByRole("dialog", { name: "Paused" }).waitFor();
    report(`${name}, paused`, playing, await busyShare(page));
  }
}
