import { accessSync, constants, existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { encodeReplay, type Recorder } from "@tick-arcade/core";
import { attempt, isReplayError, UsageError } from "../common/errors.ts";
import { isFolder, makeFolder, writeOutput } from "../common/files.ts";
import { loadReplay } from "../loading/replay.ts";

/** Saves a sitting's runs: the first in the file that was named, and later ones beside it, numbered. */
export class Recording {
  /** The files written so far. */
  readonly saved: string[] = [];
  private readonly path: string;
  private run: Recorder | undefined;

  /** Throws a `UsageError` now, and not after the game, if the file cannot or should not be written. */
  constructor(path: string) {
    this.path = path;
    makeFolder(dirname(path));
    if (existsSync(path)) expectReplaceable(path);
    attempt(`write ${path}`, () => accessSync(existsSync(path) ? path : dirname(path), constants.W_OK));
  }

  /** Saves the run in hand, if any, and takes up another. */
  follow(run: Recorder): void {
    this.save();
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
    writeOutput(path, encodeReplay(run.toReplay()));
    this.saved.push(path);
  }
}

function expectReplaceable(path: string): void {
  if (isFolder(path)) throw new UsageError(`${path} is a folder; --record needs a file's name`);
  try {
    loadReplay(path);
  } catch (error) {
    if (isReplayError(error) && error.fault !== "not-a-replay") return;
    throw new UsageError(`${path} exists and is no replay; --record will not overwrite it`);
  }
}
