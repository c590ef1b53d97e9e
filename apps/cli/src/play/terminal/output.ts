import { closeSync, constants, openSync, writeSync } from "node:fs";

const NOTHING = Buffer.alloc(0);

/**
 * Writes frames without waiting for the terminal. On Unix, `process.stdout` blocks until a slow terminal
 * has caught up, which would stall the game; so the terminal is opened once more, not to block.
 */
export class Output {
  private file = openNonBlocking();
  private unsent = NOTHING;

  /** Sends on what it can, and tells whether the terminal has taken everything. */
  drain(): boolean {
    if (this.file === undefined) return process.stdout.writableLength === 0;
    try {
      if (this.unsent.length > 0) this.unsent = this.unsent.subarray(writeSync(this.file, this.unsent));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") this.close();
    }
    return this.unsent.length === 0;
  }

  write(text: string): void {
    if (this.file === undefined) process.stdout.write(text);
    else this.unsent = Buffer.concat([this.unsent, Buffer.from(text)]);
    this.drain();
  }

  /** Hands the rest to `process.stdout`, since a sequence that is cut off would garble what follows. */
  close(): void {
    if (this.file === undefined) return;
    closeSync(this.file);
    this.file = undefined;
    process.stdout.write(this.unsent);
    this.unsent = NOTHING;
  }
}

function openNonBlocking(): number | undefined {
  if (process.platform === "win32") return undefined;
  try {
    return openSync("/dev/stdout", constants.O_WRONLY | constants.O_NONBLOCK | constants.O_NOCTTY);
  } catch {
    return undefined;
  }
}
