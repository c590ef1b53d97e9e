import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { encodeReplay, type Recorder } from "@tick-arcade/core";
import { prepareOutput, writeOutput } from "../common/output-file.ts";
import { REPLAY } from "../loading/replay.ts";

/** Saves a sitting's runs: the first in the file that was named, and later ones beside it, numbered. */
export class Recording {
  /** The files written so far. */
  readonly saved: string[] = [];
  private readonly path: string;
  private run: Recorder | undefined;

  /** Throws a `UsageError` now, and not after the game, if the file cannot or should not be written. */
  constructor(path: string) {
    this.path = path;
    prepareOutput(path, REPLAY);
  }

  /** Saves the run in hand, if any, and takes up another. */
  follow(run: Recorder): void {
    this.save();
    this.run = run;
  }

  /** Takes up another copy of the run in hand. */
  replace(run: Recorder): void {
    this.run = run;
  }

  save(): void {
    const { run } = this;
    this.run = undefined;
    if (!run?.steps) return;
    let path = this.path;
    for (let number = 2; this.saved.length > 0 && existsSync(path); number++) {
      path = join(dirname(this.path), basename(this.path).replace(/(?<=.)(?=\.)|$/, `-${number}`));
    }
    writeOutput(path, encodeReplay(run.toReplay()), REPLAY);
    this.saved.push(path);
  }
}
