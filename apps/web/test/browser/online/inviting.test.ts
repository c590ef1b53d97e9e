import { expect, test } from "vitest";
import { scratch, writeFiles } from "../../../../cli/test/support/arcade.ts";
import { startServer } from "../../../../cli/test/support/server.ts";
import { peachText } from "../../editor/support.ts";
import { button, dialog } from "../arcade/player.ts";
import { linkShown } from "../editor/author.ts";
import { expectAccessible, siteUrl } from "../harness.ts";
import { CRABS } from "../own-game/tutorial.ts";
import { faultsOfLayout, faultsOfMenu } from "../support/layout.ts";
import { getReady, invitationOn, LAN_NAME, openFriend } from "./friends.ts";

const FULL = { tags: "full", timeout: 180_000 };

test("a site with no relay says what is needed, and works once it names one elsewhere", FULL, async () => {
  const site = await siteUrl();
  const host = await openFriend(`${site}#/pacmen`, { allowErrors: [/404/] });
  await button(host, "Play online").click();
  await host.getByText("This site has no relay.").waitFor();
  await button(host, "Back").click();

  const { url } = await startServer(["--origin", new URL(site).origin]);
  await host.context().route(/relay\.json/, (route) => route.fulfill({ json: { relay: url } }));
  await button(host, "Play online").click();
  const link = await invitationOn(host);
  expect(link).toContain(`${site}#/join/`);
  await host.getByText("This link opens only on this computer.").waitFor();
  await expectAccessible(host);
  const guest = await host.context().newPage();
  await guest.goto(link);
  await host.getByText("Player 2 is here.").waitFor();

  await host.goBack();
  await button(host, "Play online").waitFor();
  expect(host.url()).toBe(`${site}#/pacmen`);
});

test("a phone hosts over plain http, and asks nothing of any other server", FULL, async () => {
  const { port } = await startServer(["--host"]);
  const site = `http://${LAN_NAME}:${port}/`;
  const phone = await openFriend(`${site}#/pacmen`, { touch: true, viewport: { width: 390, height: 844 } });
  const asked = [];
  phone.on("request", (request) => asked.push(request.url()));
  phone.on("websocket", (socket) => asked.push(socket.url()));
  expect(await phone.evaluate(() => isSecureContext)).toBe(false);
  await button(phone, "Play online").tap();
  await phone.getByRole("img", { name: "QR code of the link" }).waitFor();
  await button(phone, "Copy link").tap();
  await phone.getByText("Copied.").waitFor();
  expect(await dialog(phone, "Lobby").evaluate(faultsOfMenu)).toEqual([]);
  const guest = await openFriend(await invitationOn(phone));
  await guest.getByLabel("Your name").fill("Bartholomew the Great");
  await getReady(phone, guest);
  expect(await phone.locator(".play").evaluate(faultsOfLayout)).toEqual([]);
  expect(new Set(asked.map((url) => new URL(url).host))).toEqual(new Set([new URL(site).host]));
});

test("a level's link is copied over plain http, where there is no clipboard API", FULL, async () => {
  const { port } = await startServer(["--host"]);
  const page = await openFriend(`http://${LAN_NAME}:${port}/#/editor`, {
    viewport: { width: 1280, height: 800 },
  });
  expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
  await button(page, "Share").click();
  const link = await linkShown(page);
  await button(page, "Copy link").click();
  await page.getByText("Copied.").waitFor();

  await page.goto("data:text/html,<input>");
  await page.getByRole("textbox").press("ControlOrMeta+V");
  expect(await page.getByRole("textbox").inputValue()).toBe(link);
});

test("a link is copied whole from a box that keeps the focus but has lost its selection", FULL, async () => {
  const page = await openFriend("#/editor", {
    viewport: { width: 1280, height: 800 },
    context: { permissions: ["clipboard-read", "clipboard-write"] },
  });
  await button(page, "Share").click();
  const box = page.getByRole("textbox", { name: "Link" });
  await box.focus();
  await box.evaluate((input) => input.setSelectionRange(0, 0));
  await button(page, "Copy link").evaluate((copy) => copy.click());
  await page.getByText("Copied.").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await linkShown(page));
});

test(
  "a mod is played from its server, whose relay turns away a site that it does not list",
  FULL,
  async () => {
    const folder = scratch({ "package.json": '{ "type": "module" }', "crab.js": CRABS[1] });
    const { url } = await startServer(["--game", "./crab.js"], folder);
    const host = await openFriend(url);
    await button(host, "Play online").click();
    const link = await invitationOn(host);

    const plain = await startServer([]);
    const stranger = await openFriend(plain.url);
    await stranger.route(/relay\.json/, (route) => route.fulfill({ json: { relay: url } }));
    await stranger.goto(plain.url + new URL(link).hash);
    await stranger.getByText("The connection was refused").waitFor();

    await getReady(host, await openFriend(link));
    await host.getByRole("group", { name: "Player 1 status" }).getByText("You").waitFor();
  },
);

test("a mod for one player says why it cannot be played online", FULL, async () => {
  const forOne = CRABS[0].replace("maxPlayers: 2,", "");
  const folder = scratch({ "package.json": '{ "type": "module" }', "crab.js": forOne });
  const page = await openFriend((await startServer(["--game", "./crab.js"], folder)).url);
  await button(page, "Play online").click();
  expect(await dialog(page, "For one player").innerText()).toContain("maxPlayers: 2");
});

test("saving a served level leaves its room open", FULL, async () => {
  const folder = scratch({ "level01.txt": peachText("M") });
  const host = await openFriend((await startServer(["--levels", folder])).url);
  await dialog(host, "How to play").getByRole("button", { name: "Play" }).click();
  await button(host, "Pause").click();
  await button(host, "Save and quit").click();
  await button(host, "Play online").click();
  const link = await invitationOn(host);
  writeFiles(folder, { "level01.txt": peachText("M", 5) });
  await host.getByText("This room keeps the levels that it began with.").first().waitFor();
  expect(await invitationOn(host)).toBe(link);
});
