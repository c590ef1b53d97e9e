import { Button, decodeReplay } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { button, dialog, modeOf, storedData } from "../arcade/player.ts";
import { endRun, expectOneReplay, getReady, meet, nudge, playing, setHidden } from "./friends.ts";

const FULL = { tags: "full", timeout: 180_000 };

test("a hidden tab, Help and a reload of either side are told of, and play goes on", FULL, async () => {
  const { host, guest } = await meet("peach");
  await getReady(host, guest);
  await host.evaluate(() => dispatchEvent(new Event("blur")));
  expect(await modeOf(host)).toBe("playing");

  await setHidden(guest, true);
  await host.getByText("Player 2 has switched away from the game.").waitFor();
  await setHidden(guest, false);
  await playing(host, guest);

  await button(host, "Pause").click();
  await button(host, "Help").click();
  await guest.getByText("Player 1 has switched away from the game.").waitFor();
  await button(host, "Back").click();
  await button(guest, "Resume").click();

  for (const page of [host, guest]) {
    await playing(host, guest);
    await page.reload();
  }
  await playing(guest, host);
  await host.getByRole("group", { name: "Player 1 status" }).getByText("You").waitFor();
  await endRun(host);
  await expectOneReplay(host, guest);
  expect(await storedData(host, "runs:peach")).toHaveLength(1);
});

test(
  "a second tab watches until it takes the seat, and a closed tab's seat is found by the link",
  FULL,
  async () => {
    const { link, host, guest } = await meet("stars");
    await getReady(host, guest);
    await button(guest, "Pause").click();
    const second = await host.context().newPage();
    await second.goto(link);
    await dialog(second, "Paused").getByRole("button", { name: "Return to your seat" }).click();
    await dialog(host, "Playing somewhere else").waitFor();
    await button(second, "Resume").waitFor();

    await second.goto("about:blank");
    await second.close();
    await guest.getByText("Player 1 is not connected").waitFor();
    const third = await host.context().newPage();
    await third.goto(link);
    await button(third, "End run").click();
    await expectOneReplay(third, guest);
  },
);

test("the guest goes on with the bot, the host takes its seat back, and the run is saved", FULL, async () => {
  const { link, host, guest } = await meet("stars");
  await getReady(host, guest);
  await host.goto("about:blank");
  await dialog(guest, "Waiting").waitFor();
  expect(await button(guest, "Go on with the bot").count()).toBe(0);
  await button(guest, "Go on with the bot").click();
  await guest.getByText("The bot plays until Player 1 returns.").waitFor();
  const saved = async () => (await storedData(guest, "runs:stars"))[0];
  const hostMoved = async () =>
    decodeReplay((await saved()).replay).inputs.some(([, buttons]) => buttons & (Button.Left | Button.Right));
  await expect.poll(hostMoved, { timeout: 45_000 }).toBe(true);

  await host.goto(link);
  await playing(host);
  await nudge(host, "ArrowLeft");
  await button(host, "Pause").click();
  await button(host, "Save and quit").click();
  await guest.getByText("Player 1 has left.").waitFor();
  await button(guest, "Save and quit").click();
  for (const page of [host, guest])
    expect(await storedData(page, "runs:stars")).toMatchObject([{ open: true, marks: ["partner"] }]);
  await button(guest, /^Continue/).click();
  await button(guest, "Rewind").waitFor();
});
