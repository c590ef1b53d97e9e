import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { complain, messageOf } from "../common/errors.ts";

const KEPT_MS = 7 * 24 * 3600 * 1000;
const NAME = /^([0-9a-f]{32})\.(\d+)\.json$/;

/**
 * A seat's secret and run on disk, so that `arcade join` can return to it. The file is named for its process as
 * well as its room, since both players may be on one machine: only a seat whose process has gone is taken up.
 */
export class SeatFile {
  readonly #folder = join(process.env.XDG_STATE_HOME || join(homedir(), ".local/state"), "tick-arcade/seats");
  readonly #room: string;
  readonly #path: string;
  #hasFailed = false;

  constructor(room: string) {
    this.#room = room;
    this.#path = join(this.#folder, `${room}.${process.pid}.json`);
    this.#trying(() => mkdirSync(this.#folder, { recursive: true, mode: 0o700 }));
  }

  /** What an earlier process kept in this room, if any did. Seats that are a week old are thrown away. */
  takeUp(): string | undefined {
    return this.#trying(() => {
      for (const name of readdirSync(this.#folder)) {
        const [, room, pid] = NAME.exec(name) ?? [];
        const path = join(this.#folder, name);
        const kept = room && !isRunning(Number(pid)) && statSync(path, { throwIfNoEntry: false });
        if (!kept) continue;
        if (Date.now() - kept.mtimeMs > KEPT_MS) rmSync(path, { force: true });
        else if (room === this.#room) {
          renameSync(path, this.#path);
          return readFileSync(this.#path, "utf8");
        }
      }
      return undefined;
    });
  }

  /** Tells whether it was written. */
  write(kept: string): boolean {
    this.#trying(() => writeFileAtomic.sync(this.#path, kept, { mode: 0o600, fsync: false }));
    return !this.#hasFailed;
  }

  remove(): void {
    this.#trying(() => rmSync(this.#path, { force: true }));
  }

  /** Play can go on without it. */
  #trying<Result>(action: () => Result): Result | undefined {
    try {
      return this.#hasFailed ? undefined : action();
    } catch (error) {
      this.#hasFailed = true;
      complain(
        `cannot keep this seat in ${this.#folder}, so there is no returning to it: ${messageOf(error)}`,
      );
      return undefined;
    }
  }
}

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}
