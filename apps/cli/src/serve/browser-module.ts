import { parse } from "es-module-lexer/js";

/** Where the site has each package as a browser module. Workers have no import map, so imports are rewritten. */
const PACKAGES = new Map([
  ["@tick-arcade/core", "/modules/core.js"],
  ["@tick-arcade/core/engine", "/modules/engine.js"],
  ["@tick-arcade/bots", "/modules/bots.js"],
]);

const MEDIA_NAME = /(?<=["'`])[^"'`\n:$]+\.(?:png|mp3|ogg|opus|wav|m4a|flac)(?=["'`])/gi;

/** A module's source, made fit for a browser. */
export interface BrowserModule {
  readonly text: string;
  /** The relative paths that it imports. */
  readonly imports: readonly string[];
  /** The pictures and audio files that it names. */
  readonly media: readonly string[];
  /** What it imports as it loads that no browser can, with the line of each. */
  readonly foreign: readonly { specifier: string; line: number }[];
}

function importsOf(source: string) {
  try {
    return parse(source)[0];
  } catch {
    // The browser says better what is wrong with the syntax, and where.
    return [];
  }
}

/** Points a module's imports of the packages at the site's copies, and lists the files that it needs. */
export function toBrowserModule(source: string): BrowserModule {
  const imports: string[] = [];
  const foreign: { specifier: string; line: number }[] = [];
  let text = source;
  for (const { specifier, type, start, end } of [...importsOf(source)].reverse()) {
    if (!specifier) continue;
    const address = PACKAGES.get(specifier);
    if (address)
      text = text.slice(0, start) + text.slice(start, end).replace(specifier, address) + text.slice(end);
    else if (/^\.\.?\//.test(specifier)) imports.push(specifier);
    else if (type !== "dynamic")
      foreign.unshift({ specifier, line: source.slice(0, start).split("\n").length });
  }
  return { text, imports, media: source.match(MEDIA_NAME) ?? [], foreign };
}
