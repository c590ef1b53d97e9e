import { statSync } from "node:fs";
import { join } from "node:path";
import { RULES_FILE } from "@tick-arcade/core";
import { complain, Exit, UsageError } from "../common/errors.ts";
import { paint, printJson, printLines } from "../common/output.ts";
import { withPool } from "../common/pool.ts";
import { counted, figure, printable, withMods } from "../common/text.ts";
import { listFolder } from "../loading/disk-folder.ts";
import { loadGame } from "../loading/game.ts";
import { REPLAYS_FOLDER } from "../loading/replay.ts";
import { crashedRow, type ReplayRow, verifyFile } from "./verify-file.ts";

/** The options of `arcade replay`, parsed. */
export interface ReplayOptions {
  readonly game?: string;
  readonly json?: boolean;
}

/** Runs `arcade replay`, and gives its exit code. One bad file does not stop the others. */
export async function replay(paths: readonly string[], { game, json }: ReplayOptions): Promise<number> {
  // A module that does not load is one error, and not one for each file.
  if (game !== undefined) await loadGame(game);
  const files = paths.flatMap(filesAt);
  const rows: ReplayRow[] = [];
  async function verifyEach(verify: typeof verifyFile): Promise<void> {
    for (const file of files) {
      const row = await verify({ file, game }).catch((error: unknown) => crashedRow(file, error, game));
      if (!row.result) complain(row.fault === "unreadable" ? `${row.message}` : `${file}: ${row.message}`);
      else if (!json) printLines([describe(row), ...pointToDiff(row, game)]);
      rows.push(row);
    }
  }
  // A user's code plays on a thread that can be ended, should it hang.
  if (game === undefined) await verifyEach(verifyFile);
  else await withPool(1, (run) => verifyEach((job) => run<typeof verifyFile>("verifyFile", job)));
  if (json) printJson(rows);
  if (rows.some(({ result }) => !result)) return Exit.unusable;
  return rows.every(({ ok }) => ok) ? Exit.fine : Exit.failed;
}

function filesAt(path: string): string[] {
  try {
    if (!statSync(path).isDirectory()) return [path];
  } catch {
    // Reading it will say what is wrong, in its turn among the others.
    return [path];
  }
  const { files, folders } = listFolder(path);
  const names = files.filter((name) => /\.json$/i.test(name) && name !== RULES_FILE);
  if (names.length === 0 && folders.includes(REPLAYS_FOLDER)) return filesAt(join(path, REPLAYS_FOLDER));
  if (names.length === 0) throw new UsageError(`${path}: the folder has no .json replay files`);
  return names.map((name) => join(path, name));
}

function describe({ file, ok, message, game, seed, mods, players, result }: ReplayRow): string {
  if (!ok || !result) return `${paint("red", "failed  ")}  ${printable(`${file}: ${message}`)}`;
  const { phase, level, score, ticks } = result;
  const end = `${phase} at level ${level} with ${figure(score)} points after ${counted(ticks, "tick")}`;
  const what = `${withMods(`${game}`, mods ?? [])}${players === 1 ? "" : `, ${players} players`}`;
  return `${paint("green", "verified")}  ${printable(`${file}: ${what}, seed ${seed}, ${end}`)}`;
}

/** A replay holds hashes alone. The fields behind them take the game that it was recorded with. */
function pointToDiff({ file, fault, mismatch }: ReplayRow, game: string | undefined): string[] {
  if (fault !== "diverged" || mismatch?.falseResult) return [];
  const command = `arcade diff ${file} ${game === undefined ? "" : `--game ${game} `}`;
  const hint = game === undefined ? "--recorded-with <its module>" : "[--recorded-with <its module>]";
  return [paint("dim", printable(`  To see the first step and field that differ: ${command}${hint}`))];
}
