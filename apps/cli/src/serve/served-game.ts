import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, extname, join, relative, resolve, sep } from "node:path";
import { toBrowserModule } from "./browser-module.ts";
import type { Watched } from "./changes.ts";

const SCRIPT = "text/javascript; charset=utf-8";
const TYPES = new Map([
  [".js", SCRIPT],
  [".mjs", SCRIPT],
  [".json", "application/json"],
  [".png", "image/png"],
  [".mp3", "audio/mpeg"],
  [".ogg", "audio/ogg"],
  [".opus", "audio/ogg"],
  [".wav", "audio/wav"],
  [".m4a", "audio/mp4"],
  [".flac", "audio/flac"],
]);

const typeOf = (path: string) => TYPES.get(extname(path).toLowerCase());
const isFile = (path: string) => existsSync(path) && statSync(path).isFile();
const slashed = (path: string) => path.replaceAll(sep, "/");
const isInside = (folder: string, path: string) => path.startsWith(join(folder, sep));

/** The files on offer for `--game`: its module, those that it imports, and its pictures and audio. */
export class ServedGame implements Watched {
  /** The module's folder. */
  readonly root: string;
  /** Why a browser cannot load the module, as of the last `list`. */
  problems: string[] = [];
  readonly #module: string;
  /** Every file that the game needs, whether it is there or not. */
  #needed = new Set<string>();
  /** Pictures and audio whose names the module works out, and so are known only once the page asks. */
  readonly #asked = new Set<string>();

  constructor(path: string) {
    this.#module = realpathSync(path);
    this.root = dirname(this.#module);
    this.list();
  }

  /** Follows the imports again, and gives each file's path from the module's folder. */
  list(): string[] {
    const nameOf = (path: string) => slashed(relative(this.root, path));
    const modules = new Set([this.#module]);
    const media = [...this.#asked];
    this.problems = [];
    for (const path of modules) {
      if (!isFile(path)) this.problems.push(`${nameOf(path)} is missing`);
      else if (!typeOf(path)) this.problems.push(`${nameOf(path)} is not a .js, .mjs or .json file`);
      else if (typeOf(path) === SCRIPT) {
        const found = toBrowserModule(readFileSync(path, "utf8"));
        for (const name of found.imports) modules.add(resolve(dirname(path), name));
        media.push(
          ...found.media
            .map((name) => join(dirname(path), name))
            .filter((each) => isFile(each) || isInside(this.root, each)),
        );
        for (const { specifier, line } of found.foreign)
          this.problems.push(
            `${nameOf(path)}:${line} imports "${specifier}"; in a browser, a game can import only the @tick-arcade packages and its own files`,
          );
      }
    }
    this.#needed = new Set([...modules, ...media]);
    return [...this.#needed].map(nameOf);
  }

  /** A module with the game as its default export, beside the author's other exports. */
  entry(): string {
    this.list();
    if (this.problems.length > 0) return `throw new Error(${JSON.stringify(this.problems.join("\n"))});\n`;
    const path = slashed(relative(this.#top(), this.#module)).split("/").map(encodeURIComponent).join("/");
    return [
      `import * as exported from "./files/${path}";`,
      `export * from "./files/${path}";`,
      "export default [exported.default, ...Object.values(exported)].find((each) => each?.create && each.parseLevel);",
    ].join("\n");
  }

  /** A file by its path under `game/files/`, if it is on offer. */
  read(name: string): { type: string; body: string | Uint8Array } | undefined {
    const path = join(this.#top(), name);
    const type = typeOf(path);
    if (!type || !isFile(path)) return undefined;
    if (/^(image|audio)\//.test(type) && this.#isBeside(path)) this.#asked.add(path);
    else if (!this.#needed.has(path)) return undefined;
    return {
      type,
      body: type === SCRIPT ? toBrowserModule(readFileSync(path, "utf8")).text : readFileSync(path),
    };
  }

  /** The folder that `game/files/` stands for: the nearest that holds all that is needed. */
  #top(): string {
    let top = this.root;
    for (const path of this.#needed) while (!isInside(top, path) && top !== dirname(top)) top = dirname(top);
    return top;
  }

  /** Whether a file is truly in the module's folder, and not hidden. */
  #isBeside(path: string): boolean {
    const real = realpathSync(path);
    return isInside(this.root, real) && !real.includes(`${sep}.`, this.root.length);
  }
}
