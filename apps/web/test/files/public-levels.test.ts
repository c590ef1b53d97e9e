import { readdirSync, readFileSync } from "node:fs";
import { folderOf, games } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { hasShared, shared } from "../../../../packages/core/test/support/shared.ts";
import { classifyFiles } from "../../src/screens/files/classify.ts";
import "../editor/support.ts";

const ORIGINALS = ["peach/original-lf", "peach/original-crlf", "pacmen/original"];

test.skipIf(!hasShared).each(ORIGINALS)("%s opens as the game reads it", (folder) => {
  const names = readdirSync(shared("public-levels", folder));
  const files = names.map((name) => [name, readFileSync(shared("public-levels", folder, name))]);
  const played = games[folder.split("/")[0]].readCampaign(folderOf(Object.fromEntries(files)));
  const { campaigns, problems } = classifyFiles(
    files.map(([name, bytes]) => ({ path: `${folder}/${name}`, bytes })),
  );
  expect(campaigns[0].levels).toMatchObject(played.map(({ grid, seconds }) => ({ grid, seconds })));
  expect(problems).toEqual([]);
});
