import { createHash } from "node:crypto";
import { readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { BOTS_VERSION } from "@tick-arcade/bots";
import { parse } from "es-module-lexer/js";
import { attempt } from "../common/errors.ts";
import { isShippedBot } from "../loading/bot-names.ts";
import { isModulePath } from "../loading/module.ts";
import type { BotIdentity } from "./measurement.ts";

/** A path, or a name from the `imports` of the user's package.json. */
const LOCAL = /^(\.{0,2}\/|#)/;
const REQUIRED = /(?<=\brequire\(\s*["'])[^"'\n]+/g;

/**
 * What tells a bot from any other. A user's is its module with the local files that it imports, all but the
 * measured `game`, which is what may change between two sides. Throws a `UsageError`.
 */
export function identifyBot(nameOrPath: string, game: string): BotIdentity {
  if (isShippedBot(nameOrPath)) return { bot: nameOrPath, botVersion: BOTS_VERSION, botContent: null };
  const gameFile = isModulePath(game) ? realpathSync(game) : undefined;
  const files = new Set([attempt(`read ${nameOrPath}`, () => realpathSync(nameOrPath))]);
  const digest = createHash("sha256");
  let botVersion: number | null = null;
  for (const file of files) {
    const bytes = attempt(`read ${file}`, () => readFileSync(file));
    // Git may give a checkout other line endings.
    const source = new TextDecoder().decode(bytes).replaceAll("\r\n", "\n");
    digest.update(JSON.stringify(source));
    for (const specifier of importsOf(source)) {
      if (specifier === "@tick-arcade/bots") botVersion = BOTS_VERSION;
      const imported = LOCAL.test(specifier) ? resolveFrom(file, specifier) : undefined;
      if (imported !== undefined && imported !== gameFile) files.add(imported);
    }
  }
  return { bot: basename(nameOrPath), botVersion, botContent: digest.digest("hex") };
}

function importsOf(source: string): string[] {
  try {
    return [
      ...parse(source)[0].flatMap(({ specifier }) => specifier ?? []),
      ...(source.match(REQUIRED) ?? []),
    ];
  } catch {
    // Loading the bot says better what is wrong with its syntax.
    return [];
  }
}

function resolveFrom(file: string, specifier: string): string | undefined {
  try {
    return createRequire(file).resolve(specifier);
  } catch {
    // An import of types, or one that is never reached, need not exist.
    return undefined;
  }
}
