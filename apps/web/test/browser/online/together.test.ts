import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Button, decodeReplay } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { arcade, scratch } from "../../../../cli/test/support/arcade.ts";
import { startServer } from "../../../../cli/test/support/server.ts";
import { pack } from "../../../src/screens/share/link.ts";
import { maze } from "../../play/drawn-levels.ts";
import { withPad } from "../arcade/devices.ts";
import { button, dialog, readout, storedData } from "../arcade/player.ts";
import { expectAccessible } from "../harness.ts";
import {
  DELAY_MS,
  downloaded,
  endRun,
  expectOneReplay,
  getReady,
  invitationOn,
  meet,
  nudge,
  openFriend,
  playing,
} from "./friends.ts";

const FULL = { tags: "full", timeout: 180_000 };
const pressed = (inputs) => inputs.reduce((all, [, buttons]) => all | buttons, 0);

test("two browsers play from one link, through a delay and a restart of the relay, to one replay", {
  tags: "full",
  timeout: 120_000,
}, async () => {
  const { server, host, guest } = await meet("stars");
  await guest.getByLabel("Your name").fill("<b>Bo</b>");
  await dialog(host, "Lobby").getByText("<b>Bo</b>", { exact: true }).waitFor();
  await getReady(host, guest);
  expect(Number.parseInt(await readout(host, "Ping"), 10)).toBeGreaterThanOrEqual(2 * DELAY_MS);
  expect(await host.getByRole("button", { name: /Rewind|Show me/ }).count()).toBe(0);
  await nudge(host, "ArrowLeft");

  await server.stop("SIGKILL");
  await guest.getByText("There is no connection to the relay.").waitFor();
  await startServer(["--port", server.port]);
  await playing(host, guest);
  await nudge(guest, "ArrowRight");

  await button(guest, "Pause").click();
  await host.getByText("<b>Bo</b> paused the game.").waitFor();
  await button(host, "End run").click();
  const replay = decodeReplay(await expectOneReplay(host, guest));
  expect([pressed(replay.inputs), pressed(replay.otherPlayers[0].inputs)]).toEqual([
    Button.Left,
    Button.Right,
  ]);
});

test.each([
  ["orchard", "Campaign", "campaign"],
  ["peach", "Endless", "endless"],
  ["pacmen", "Daily", "daily"],
])(
  "%s: the host chooses %s under the same link, and a rematch needs no other",
  FULL,
  async (game, label, way) => {
    const { host, guest } = await meet(game);
    await button(host, label).click();
    if (way !== "campaign") await dialog(guest, "Lobby").getByText(label).waitFor();
    await expectAccessible(host);
    for (const page of [host, guest]) await button(page, "Ready").click();
    for (const round of [1, 2]) {
      await playing(host, guest);
      await Promise.all([nudge(host, "ArrowRight"), nudge(guest, "ArrowLeft")]);
      await endRun(guest);
      await expectOneReplay(host, guest);
      const runs = await storedData(guest, `runs:${game}`);
      expect(runs).toMatchObject(Array(round).fill({ open: false, category: { way, players: 2 } }));
      if (round === 2) break;
      await button(host, "Rematch").click();
      await guest.getByText("Player 1 wants a rematch.").waitFor();
      await button(guest, "Rematch").click();
    }
  },
);

test(
  "a shared link is played under its rules, either answers a prompt, and the win is scored once",
  FULL,
  async () => {
    const levels = ["One", "Two"].map((name) => ({ name, text: maze(["######", "#a  *#", "######"]).text }));
    const code = await pack({ kind: "levels", game: "pacmen", name: "Ours", levels, rules: { lives: 5 } });
    const { host, guest } = await meet(`share/${code}`);
    await getReady(host, guest);
    expect(await readout(guest, "Lives")).toBe("5");
    const walkUntil = async (page, label) => {
      for (const each of [host, guest]) await each.keyboard.down("ArrowRight");
      await button(page, label).waitFor();
      for (const each of [host, guest]) await each.keyboard.up("ArrowRight");
    };
    await walkUntil(guest, "Continue");
    await guest.getByText("Next: Two").waitFor();
    await button(guest, "Continue").click();
    await walkUntil(host, "Rematch");
    await guest.reload();
    await expectOneReplay(host, guest);
    for (const page of [host, guest])
      expect(await storedData(page, "scores")).toMatchObject([
        { won: true, category: { title: "Ours", players: 2 } },
      ]);
  },
);

test("a guest plays by pad over a poor connection, which is explained", FULL, async () => {
  const { host, guest } = await meet("stars", { delayMs: 200, guestOptions: withPad });
  async function holdUntil(index, done) {
    const hold = (held) =>
      guest.evaluate((at) => {
        window.pad.buttons = Array.from({ length: 17 }, (_, each) => ({ pressed: each === at }));
      }, held);
    await hold(index);
    await done();
    await hold(-1);
  }
  const [A, START, RIGHT] = [0, 9, 15];
  await holdUntil(A, () => host.getByText("Player 2 is ready.").waitFor());
  await button(host, "Ready").click();
  await playing(host, guest);
  await guest.getByText("The connection is slow or uneven").waitFor();
  await holdUntil(RIGHT, () => guest.waitForTimeout(1000));
  await holdUntil(START, () => host.getByText("Player 2 paused the game.").waitFor());
  await button(host, "End run").click();
  expect(pressed(decodeReplay(await expectOneReplay(host, guest)).otherPlayers[0].inputs)).toBe(Button.Right);
});

test("a third visitor watches from the present", FULL, async () => {
  const { link, host, guest } = await meet("stars");
  await getReady(host, guest);
  const watcher = await openFriend(link);
  await playing(watcher);
  expect(await button(watcher, "Pause").count()).toBe(0);
  await nudge(watcher, "ArrowLeft");
  await button(host, "Pause").click();
  await host.getByText("1 watching.").waitFor();
  await dialog(watcher, "Paused").waitFor();
  await button(host, "End run").click();
  await expectOneReplay(host, guest, watcher);
  expect(await storedData(watcher, "runs:stars")).toEqual([]);
});

test("a level from the editor is played with a terminal", FULL, async () => {
  const server = await startServer([]);
  const host = await openFriend(`${server.url}#/editor`, { viewport: { width: 1280, height: 800 } });
  await host.getByLabel("Draft name").fill("Our yard");
  await button(host, "More play").click();
  await button(host, "Play online").click();
  const record = join(scratch({}), "bot.replay.json");
  const terminal = arcade(["join", await invitationOn(host), "--bot", "idle", "--record", record]);
  await getReady(host);
  await nudge(host, "ArrowUp");
  await endRun(host);
  expect(await terminal).toMatchObject({ code: 0 });
  expect(await downloaded(host)).toBe(readFileSync(record, "utf8"));
  expect(await storedData(host, "runs:peach:levels")).toMatchObject([{ category: { title: "Our yard" } }]);
  await button(host, "Leave").click();
  await host.getByLabel("Draft name").waitFor();
  expect(host.url()).toContain("#/editor/");
});

test("when the two games differ, both stop and offer both replays", FULL, async () => {
  const spoilHashes = () => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      send.call(this, text.replace(/(?<="hash",\[\d+,")\w+/, "00000000"));
    };
  };
  const { host, guest } = await meet("stars", { guestOptions: { initScripts: [spoilHashes] } });
  for (const page of [host, guest]) await button(page, "Ready").click();
  for (const page of [host, guest]) await dialog(page, "Out of step").waitFor();
  expect(await downloaded(host, "Save their replay")).toBe(await downloaded(guest));
  expect(await downloaded(guest, "Save their replay")).toBe(await downloaded(host));
});
