import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { folderOf, games } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { sortOut } from "../../src/files/sort-out.ts";

const PUBLIC_LEVELS = fileURLToPath(new URL("../../../../../shared/public-levels", import.meta.url));
const ORIGINALS = ["peach/original-lf", "peach/original-crlf", "pacmen/original"];

test.skipIf(!existsSync(PUBLIC_LEVELS)).each(ORIGINALS)("%s opens as the game reads it", (folder) => {
  const names = readdirSync(join(PUBLIC_LEVELS, folder));
  const files = names.map((name) => [name, readFileSync(join(PUBLIC_LEVELS, folder, name))]);
  const played = games[folder.split("/")[0]].readCampaign(folderOf(Object.fromEntries(files)));
  expect(sortOut(files.map(([name, bytes]) => ({ path: `${folder}/${name}`, bytes })))).toMatchObject({
    campaigns: [{ levels: played.map(({ grid, seconds }) => ({ grid, seconds })) }],
    problems: [],
  });
});
