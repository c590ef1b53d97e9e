import { isNumbers } from "../../levels/file-head.ts";
import type { Files } from "../../levels/folder.ts";
import { decodeText } from "../../levels/text.ts";

/** The original game reads no title line, so the shipped mazes' titles are kept out of their files. */
const TITLES: Readonly<Record<string, string>> = {
  "Board1.txt": "First Nibble",
  "Board2.txt": "Three Keys",
  "Board3.txt": "The Hourglass",
  "Board4.txt": "Rough Diamond",
  "Board5.txt": "Double Feature",
  "Board6.txt": "Butterfly House",
  "Board7.txt": "Winding Burrows",
  "Board8.txt": "The Inner Pantry",
};

/** The shipped files, with its title above each maze that has none of its own. */
export function titled(files: Files): Files {
  const withTitle = ([name, data]: [string, Files[string]]) => {
    const text = decodeText(data);
    return [name, TITLES[name] && isNumbers(text.split("\n")[0]) ? `${TITLES[name]}\n${text}` : data];
  };
  return Object.fromEntries(Object.entries(files).map(withTitle));
}
