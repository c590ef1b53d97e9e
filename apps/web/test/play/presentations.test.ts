import { Button, createGame } from "@tick-arcade/core";
import { describe, expect, test } from "vitest";
import { presentations } from "../../src/games/index.ts";
import { presentationOf } from "./shipped.ts";

const helpText = (name) => JSON.stringify(presentationOf({ name }).manual.help);

describe.each(presentations)("$definition.title", (presentation) => {
  const { definition, controls } = presentation;
  const { help, announcements } = presentation.manual;

  test("the help pictures every object", () => {
    const pictured = help.groups.flatMap(({ entries }) => entries.flatMap(({ pictures }) => pictures));
    const objects = [...definition.prefabs.map(({ kind }) => kind), ...createGame(definition).tiles.names];
    const sceneryOrSecret = /^(empty|floor|sky|air|ground|cracked|crumbled|.+-block)$/;
    const missing = objects.filter((name) => !pictured.some((picture) => picture.split(":")[0] === name));
    expect(missing.filter((name) => !sceneryOrSecret.test(name))).toEqual([]);
  });

  test("each of its buttons has a key and a place on the pad, and none of those does two things", () => {
    const used = Object.keys(Button).filter((name) => definition.buttons & Button[name]);
    const bound = controls
      .filter(({ keys, pad }) => keys.length > 0 && pad.length > 0)
      .map(({ action }) => action);
    expect(bound).toEqual(expect.arrayContaining(used.map((name) => name.toLowerCase())));
    const inputs = controls.flatMap(({ keys, pad }) => [...keys, ...pad]);
    expect(new Set(inputs).size).toBe(inputs.length);
  });

  test("it announces only events that the game has", () => {
    expect(definition.events).toEqual(
      expect.arrayContaining(Object.keys(announcements).filter((type) => !["down", "up"].includes(type))),
    );
  });
});

test("Peach's help states the two rules that surprise", () => {
  expect(helpText("peach")).toMatch(
    /bump from the side opens a goodie block.*piranha turns toward Peach at any distance/,
  );
});

test("Information does not tell which door a key opens", () => {
  expect(helpText("pacmen")).not.toMatch(/\b(order|first|top|nearest)/i);
});

test("the help states the rules that cost most when they are not known", () => {
  expect(helpText("stars")).toMatch(/takes them all and a life too/);
  expect(helpText("pacmen")).toMatch(/ends with the level.*no more points or lives.*Retry resets the maze/);
  expect(helpText("peach")).toMatch(/Powers end with the level/);
});
