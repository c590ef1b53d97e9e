// @module-tag full
import { expect, test } from "vitest";
import { button, dialog } from "../arcade/player.ts";
import { openEditor, storedDrafts } from "./author.ts";

const focused = (page) =>
  expect.poll(() =>
    page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent),
  );

test("the focus comes back to Add a level through both of its dialogs", async () => {
  const page = await openEditor("Pacmen");
  await button(page, "Add a level").click();
  await button(page, "Generated").click();
  await page.getByText("proved beatable").waitFor();
  await page.keyboard.press("Enter");
  await focused(page).toBe("Add a level");
  expect((await storedDrafts(page))[0].levels).toHaveLength(2);
});

test("the list of drafts follows a second tab, and keeps the focus", async () => {
  const page = await openEditor("Pacmen");
  await button(page, "Drafts").click();
  await button(page, "Close").focus();
  const second = await page.context().newPage();
  await second.goto(page.url());
  await second.getByRole("textbox", { name: "Draft name" }).fill("Ours");
  await dialog(page, "Drafts").getByText("Ours").waitFor();
  await focused(page).toBe("Close");
});

test("a decimal is typed key by key, and Reset leaves the focus in its box", async () => {
  const page = await openEditor("Pacmen");
  await button(page, "Rules").click();
  const box = page.getByLabel("Player speed", { exact: true });
  const usual = await box.inputValue();
  await box.selectText();
  await box.pressSequentially("3.05");
  expect([await box.inputValue(), (await storedDrafts(page))[0].rules]).toEqual([
    "3.05",
    { playerSpeed: 3.05 },
  ]);
  await button(page, /^Reset player speed/).click();
  expect([await box.inputValue(), await box.evaluate((input) => input.matches(":focus"))]).toEqual([
    usual,
    true,
  ]);
});

test("when a draft is deleted, the focus stays in the list", async () => {
  const page = await openEditor("Pacmen");
  await button(page, "Drafts").click();
  await button(page, "Delete Untitled").click();
  await button(page, "Delete").click();
  await focused(page).toMatch(/^UntitledSuper Pacmen/);
});
