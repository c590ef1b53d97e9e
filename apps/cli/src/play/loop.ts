import { constants } from "node:os";
import { ui } from "./graphics/palette.ts";
import type { Host, Scene } from "./scenes/scene.ts";
import { drawCentred } from "./scenes/widgets.ts";
import { pressedKey, type TerminalEvent } from "./terminal/events.ts";
import type { Screen } from "./terminal/screen.ts";
import { Terminal } from "./terminal/terminal.ts";

/** Well under a tick, so that ticks are drawn evenly. */
const POLL_MS = 4;
const SMALLEST = { columns: 40, rows: 12 };
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
type Signal = (typeof SIGNALS)[number];

/** Runs scenes in the terminal until the player quits, a signal comes or something throws. */
class Loop implements Host {
  reportsReleases = false;
  private readonly terminal = new Terminal((event) => this.guard(() => this.handle(event)));
  private readonly outcome: { resolve(exitCode: number): void; reject(error: unknown): void };
  private scene: Scene | undefined;
  private timer: NodeJS.Timeout | undefined;
  private lastTime = 0;
  private isHidden = false;
  /** The screen that shows the present state, if one does. */
  private drawn: Screen | undefined;

  constructor(outcome: Loop["outcome"]) {
    this.outcome = outcome;
  }

  start(begin: (host: Host) => void): void {
    begin(this);
    for (const signal of SIGNALS) process.on(signal, this.interrupt);
    process.stdin.on("end", this.hangUp).on("error", this.hangUp);
    this.terminal.open();
    this.lastTime = performance.now();
    this.timer = setInterval(() => this.guard(() => this.frame()), POLL_MS);
  }

  show(scene: Scene): void {
    this.scene = scene;
  }

  quit(exitCode = 0): void {
    this.stop(() => this.outcome.resolve(exitCode));
  }

  private async stop(settle: () => void): Promise<void> {
    if (!this.scene) return;
    this.scene = undefined;
    clearInterval(this.timer);
    if (this.reportsReleases) await this.terminal.drainKeys();
    this.terminal.close();
    settle();
  }

  private readonly interrupt = (signal: Signal): void => this.quit(128 + constants.signals[signal]);
  private readonly hangUp = (): void => this.interrupt("SIGHUP");

  private guard(action: () => void): void {
    try {
      if (this.scene) action();
    } catch (error) {
      this.stop(() => this.outcome.reject(error));
    }
  }

  private handle(event: TerminalEvent): void {
    const key = pressedKey(event);
    this.drawn = undefined;
    if (event.type === "reports-releases") this.reportsReleases = true;
    else if (key === "ctrl+c") this.interrupt("SIGINT");
    else if (key === "ctrl+z" && process.platform !== "win32") this.suspend();
    else this.scene?.handle(event);
  }

  /** Stops the whole job, as the terminal itself would: a parent such as `npx` would otherwise wait on. */
  private async suspend(): Promise<void> {
    this.guard(() => this.scene?.handle({ type: "blur" }));
    if (this.reportsReleases) await this.terminal.drainKeys();
    this.guard(() => {
      this.terminal.close();
      this.setHidden(true);
      process.kill(0, "SIGTSTP");
      this.terminal.open();
    });
  }

  private setHidden(isHidden: boolean): void {
    if (isHidden !== this.isHidden) this.scene?.setHidden?.(isHidden);
    this.isHidden = isHidden;
  }

  private frame(): void {
    const { scene, terminal } = this;
    const { screen } = terminal;
    const now = performance.now();
    const fits = screen.columns >= SMALLEST.columns && screen.rows >= SMALLEST.rows;
    this.setHidden(!fits);
    if (!fits) scene?.handle({ type: "blur" });
    else if (scene?.update?.(now - this.lastTime)) this.drawn = undefined;
    this.lastTime = now;
    if (!terminal.catchUp() || this.drawn === screen) return;
    screen.clear(ui.paper);
    if (fits) scene?.draw(screen);
    else
      drawCentred(
        screen,
        screen.rows >> 1,
        `Too small: ${SMALLEST.columns} x ${SMALLEST.rows} needed`,
        ui.text,
      );
    terminal.present();
    this.drawn = screen;
  }
}

/** Whether there is a terminal that scenes can run in. */
export function hasTerminal(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
}

/** Takes over the terminal, from the scene that `begin` shows, and gives the exit code. It always gives it back. */
export function runScenes(begin: (host: Host) => void): Promise<number> {
  return new Promise((resolve, reject) => new Loop({ resolve, reject }).start(begin));
}
