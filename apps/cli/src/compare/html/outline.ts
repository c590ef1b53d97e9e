import { readFileSync } from "node:fs";
import { complain, messageOf } from "../../common/errors.ts";
import { importModule, isModulePath } from "../../loading/module.ts";
import type { Candidate } from "../examples.ts";

/** Some art or a look, with each PNG inside it. A film is silent, so the music stays out. */
function embedded(value: unknown, key = ""): unknown {
  if (key === "music") return undefined;
  const isFile = typeof value === "string" && (key === "image" || /\.png$/i.test(value));
  if (value instanceof URL || isFile) {
    if (`${value}`.startsWith("data:")) return `${value}`;
    const bytes = readFileSync(`${value}`.startsWith("file:") ? new URL(value) : value);
    return `data:image/png;base64,${bytes.toString("base64")}`;
  }
  if (Array.isArray(value)) return value.map((each) => embedded(each));
  if (typeof value !== "object" || !value) return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, embedded(each, name)]));
}

/** The entries of a table that can be put in the page. */
function embeddedEntries(table: unknown, loss: (name: string) => string): Record<string, unknown> {
  const entries = Object.entries(Object(table)).flatMap(([name, entry]) => {
    try {
      return [[name, embedded(entry, name)]];
    } catch (error) {
      complain(`the report draws ${loss(name)}: ${messageOf(error)}`);
      return [];
    }
  });
  return Object.fromEntries(entries);
}

/** As much of a game as the page needs to draw it. It is all data, so a report holds no code of a game or a mod. */
export async function outlineOf({ nameOrPath, definition }: Candidate) {
  const { name, ticksPerSecond, subPixels, buttons, tiles, prefabs, powers, events } = definition;
  const { art, look } = isModulePath(nameOrPath)
    ? await importModule(nameOrPath, "game")
    : { art: {}, look: {} };
  return {
    definition: {
      name,
      ticksPerSecond,
      subPixels,
      buttons,
      tiles: { names: tiles.names, flags: [...tiles.flags], cellSize: tiles.cellSize },
      prefabs: prefabs.map(({ kind, tags = [] }) => ({ kind, tags })),
      powers: powers.map(({ name }) => ({ name })),
      events,
    },
    art: embeddedEntries(art, (name) => `"${name}" without its art`),
    look: embeddedEntries(look, (name) => `the game without its look's "${name}"`),
  };
}
