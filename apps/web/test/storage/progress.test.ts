import { orchard, peach } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { rareCounts } from "../../src/screens/parts/rare-pickups.ts";
import { readBackup, restoreBackup, writeBackup } from "../../src/storage/backup.ts";
import { findRare, levelReached, rareFound } from "../../src/storage/progress.ts";
import { eraseStorage, storeSample } from "./support.ts";

test("version 2 of the progress reads, and a later run only adds to what was found", () => {
  storeSample("progress", "progress-v2.json");
  expect(rareFound("orchard", 2)).toEqual([true, false, true]);
  findRare("orchard", 2, [false, true, false]);
  expect([rareFound("orchard", 2), rareFound("orchard", 1)]).toEqual([[true, true, true], []]);
  expect(["orchard", "peach"].map(levelReached)).toEqual([3, 4]);
});

test("a find keeps the levels that version 1 had reached", () => {
  storeSample("progress", "progress-v1.json");
  findRare("orchard", 1, [true, false, false]);
  expect([levelReached("peach"), rareFound("orchard", 1)]).toEqual([4, [true, false, false]]);
});

test("a backup's finds join this browser's", () => {
  findRare("orchard", 2, [true, false, false]);
  const backup = writeBackup();
  eraseStorage();
  findRare("orchard", 2, [false, false, true]);
  expect(restoreBackup(readBackup(backup))).toEqual({});
  expect(rareFound("orchard", 2)).toEqual([true, false, true]);
});

test("a level's rare pickups are counted from its game's status", () => {
  expect(rareCounts(orchard)).toEqual(Array(12).fill(3));
  expect(new Set(rareCounts(peach))).toEqual(new Set([0]));
});
