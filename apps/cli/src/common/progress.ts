import { figure } from "./text.ts";

const BAR_CELLS = 24;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[2K";

/** A bar on stderr. */
export interface Progress {
  advance(count: number): void;
  /** Wipes the bar, until the next advance. */
  clear(): void;
}

/** Shows how many of `total` things are done, if stderr is a terminal. */
export function showProgress(total: number, things: string): Progress {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === "dumb") return { advance() {}, clear() {} };
  const start = performance.now();
  let done = 0;
  let drawnAt = Number.NEGATIVE_INFINITY;

  function advance(count: number): void {
    done += count;
    const now = performance.now();
    if (now - drawnAt < REDRAW_MS) return;
    drawnAt = now;
    const bar = "█".repeat(Math.floor((BAR_CELLS * done) / Math.max(total, 1))).padEnd(BAR_CELLS, "░");
    const secondsLeft = ((now - start) / 1000) * (total / done - 1);
    const left = done > 0 ? `, ${figure(Math.ceil(secondsLeft))} s left` : "";
    const line = `${bar} ${figure(done)} of ${figure(total)} ${things}${left}`;
    stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || 80) - 1));
  }

  advance(0);
  return {
    advance,
    clear() {
      stderr.write(CLEAR_LINE);
      drawnAt = Number.NEGATIVE_INFINITY;
    },
  };
}
