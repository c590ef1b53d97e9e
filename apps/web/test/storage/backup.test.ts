import { expect, test, vi } from "vitest";
import { drafts, saveDraft } from "../../src/screens/drafts/drafts.ts";
import { readBackup, restoreBackup, writeBackup } from "../../src/storage/backup.ts";
import { devices } from "../../src/storage/devices.ts";
import { levelReached, reachLevel } from "../../src/storage/progress.ts";
import { recentRuns, saveRun } from "../../src/storage/runs.ts";
import { enterScore, highScores } from "../../src/storage/scores.ts";
import { changeSettings, settings } from "../../src/storage/settings.ts";
import { eraseStorage, ids, result, run, sample, stored } from "./support.ts";

const restore = (text) => restoreBackup(readBackup(text));

test("version 1 of a backup restores every kind of data", () => {
  expect(restore(sample("backup-v1.json"))).toEqual({});
  expect(recentRuns("pacmen")).toMatchObject([{ score: 2, open: true }]);
  expect([highScores("peach")[0].score, levelReached("peach"), settings.read().music]).toEqual([
    4200, 4, 0.3,
  ]);
  expect(drafts.read().length).toBeGreaterThan(0);
});

test.each(["utf8", "utf16le"])(
  "a backup saved again in %s with a byte-order mark and CRLF reads the same",
  (encoding) => {
    const clean = sample("backup-v1.json");
    expect(readBackup(Buffer.from(`\uFEFF${clean.replaceAll("\n", "\r\n")}`, encoding))).toEqual(
      readBackup(clean),
    );
  },
);

test("a backup brings back all that was stored, even of stores that this page does not know", () => {
  restore(sample("backup-v1.json"));
  stored["tick-arcade:other"] = "kept";
  const before = { ...stored };
  stored["another-site"] = "not ours";
  const backup = writeBackup();
  eraseStorage();
  restore(backup);
  expect({ ...stored }).toEqual(before);
});

test("restoring loses nothing that was made since, and a second time adds nothing", () => {
  restore(sample("backup-v1.json"));
  saveRun(run("a", { level: 2 }));
  const backup = writeBackup();
  const draftsBefore = drafts.read().length;
  saveRun(run("a", { level: 3 }));
  saveRun(run("b"));
  enterScore(result("new", 9000));
  reachLevel("peach", 7);
  saveDraft({ ...drafts.read()[0], name: "Changed" });
  for (const _ of [1, 2]) {
    restore(backup);
    expect(recentRuns("peach")).toMatchObject([{ id: "b" }, { id: "a", level: 3 }]);
    expect(highScores("peach").map(({ score }) => score)).toEqual([9000, 4200]);
    expect([levelReached("peach"), drafts.read()[0].name, drafts.read().length]).toEqual([
      7,
      "Changed",
      draftsBefore + 1,
    ]);
  }
});

test("a damaged or newer entry is named, and the rest is restored", () => {
  const entries = {
    ...readBackup(sample("backup-v1.json")),
    scores: "{",
    settings: '{"version":99,"data":0}',
  };
  expect(restoreBackup(entries)).toEqual({ damaged: ["scores"], newer: ["settings"] });
  expect(levelReached("peach")).toBe(4);
});

test.each([
  ["", "not a backup"],
  ['{"format":"tick-arcade-replay","version":1}', "not a backup"],
  [sample("backup-v1.json").slice(0, 200), "cut short"],
  ['{"format":"tick-arcade-backup","version":2}', "newer"],
  ['{"format":"tick-arcade-backup","version":1,"entries":{"scores":1}}', "damaged"],
])("bad file %# is refused", (text, reason) => {
  expect(() => readBackup(text)).toThrow(reason);
});

test("with storage full, a backup holds what only this tab has", () => {
  const full = vi.spyOn(Object.getPrototypeOf(stored), "setItem").mockImplementation(() => {
    throw new DOMException("", "QuotaExceededError");
  });
  expect(saveRun(run("a", { game: "full" }))).toBe("no-storage");
  full.mockRestore();
  expect(ids(JSON.parse(readBackup(writeBackup())["runs:full"]).data)).toBe("a");
});

test.each([
  ["all", () => {}],
  [
    "some",
    () => {
      changeSettings({ music: 0.3, keys: { stars: { left: ["KeyH"] } } });
      devices.update(() => ({ legends: {}, pads: { other: { jump: "b1" } } }));
    },
  ],
])(
  "restoring puts back every setting, key and pad layout, when the backup has %s at their defaults",
  (_, choose) => {
    choose();
    const [backup, chosen, { pads }] = [writeBackup(), settings.read(), devices.read()];
    const keys = { peach: { jump: ["KeyJ"] } };
    changeSettings({ music: 0, effects: 0, muted: true, speed: 0.5, reducedMotion: true, name: "Bo", keys });
    devices.update(() => ({ legends: { KeyQ: "A" }, pads: { mine: { jump: "b2" } } }));
    expect(restore(backup)).toEqual({});
    expect([settings.read(), devices.read()]).toEqual([chosen, { legends: { KeyQ: "A" }, pads }]);
  },
);
