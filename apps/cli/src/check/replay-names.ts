import { basename, dirname, extname, resolve } from "node:path";
import { REPLAY_ENDING } from "../loading/replay.ts";

/** A replay's name for each file: its own; with its folder's if that is shared; with a number if still so. */
export function replayNames(files: readonly string[]): Map<string, string> {
  // Some file systems take no notice of letter case.
  const fold = (name: string) => name.normalize().toLowerCase();
  const stemOf = (file: string) => basename(file, extname(file));
  const uses = new Map<string, number>();
  for (const stem of files.map(stemOf).map(fold)) uses.set(stem, (uses.get(stem) ?? 0) + 1);
  const taken = new Set<string>();
  return new Map(
    files.map((file) => {
      const stem = stemOf(file);
      const wanted = uses.get(fold(stem)) === 1 ? stem : `${basename(dirname(resolve(file)))}-${stem}`;
      let name = wanted;
      for (let number = 2; taken.has(fold(name)); number++) name = `${wanted}-${number}`;
      taken.add(fold(name));
      return [file, name + REPLAY_ENDING];
    }),
  );
}
