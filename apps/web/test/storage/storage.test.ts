import { effect } from "@preact/signals";
import * as v from "valibot";
import { afterEach, beforeEach, expect, test, vi } from "vitest";

const NAME = "tick-arcade:scores";
const add = (score) => (scores) => [...scores, score];
let entries: Map<string, string>;
let full: boolean;
let page: EventTarget;

/** A fresh copy of the module, as each tab has. */
async function openTab(options = {}) {
  vi.resetModules();
  const { defineStore } = await import("../../src/storage/store.ts");
  const { storageTroubles } = await import("../../src/storage/trouble.ts");
  const store = defineStore({
    key: "scores",
    version: 2,
    schema: v.array(v.number()),
    fallback: [],
    ...options,
  });
  const troubles = () => storageTroubles.value.map(({ kind }) => kind);
  return { store, troubles, storageTroubles };
}

beforeEach(() => {
  entries = new Map();
  full = false;
  page = new EventTarget();
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("removeEventListener", page.removeEventListener.bind(page));
  vi.stubGlobal("localStorage", {
    getItem: (name) => entries.get(name) ?? null,
    removeItem: (name) => entries.delete(name),
    setItem(name, text) {
      if (full) throw new DOMException("No room", "QuotaExceededError");
      entries.set(name, text);
    },
  });
});
afterEach(() => vi.unstubAllGlobals());

test("a value is stored with its version, read on the next visit, and cleared", async () => {
  (await openTab()).store.update(add(5));
  expect(entries.get(NAME)).toBe('{"version":2,"data":[5]}');
  const { store, troubles } = await openTab();
  expect(store.read()).toEqual([5]);
  expect(store.read()).toBe(store.read());
  store.clear();
  expect([store.read(), entries.size, troubles()]).toEqual([[], 0, []]);
});

test("two tabs keep each other's scores", async () => {
  const [one, two] = [await openTab(), await openTab()];
  one.store.update(add(1));
  two.store.update(add(2));
  expect(one.store.update(add(3))).toEqual([1, 2, 3]);
});

test("an effect that reads a store follows changes in this tab and in others, until it stops", async () => {
  const [one, two] = [await openTab(), await openTab()];
  const heard = [];
  const stop = effect(() => void heard.push(one.store.read()));
  one.store.update(add(1));
  two.store.update(add(2));
  for (const key of ["other", NAME]) page.dispatchEvent(Object.assign(new Event("storage"), { key }));
  stop();
  one.store.update(add(3));
  expect(heard).toEqual([[], [1], [1, 2]]);
});

test("old data passes through every migration in turn", async () => {
  entries.set(NAME, '{"version":1,"data":"7"}');
  const { store } = await openTab({ version: 3, migrations: { 1: Number, 2: (best) => [best] } });
  expect(store.read()).toEqual([7]);
});

test.each(["", "{", "null", "[1]", '{"version":2,"data":["x"]}', '{"version":1,"data":[1]}'])(
  "the unreadable text %j is set aside, beside any earlier one",
  async (text) => {
    entries.set(`${NAME}:damaged:1`, "earlier").set(NAME, text);
    const { store, troubles } = await openTab();
    store.update(add(1));
    expect(Object.fromEntries(entries)).toEqual({
      [NAME]: '{"version":2,"data":[1]}',
      [`${NAME}:damaged:1`]: "earlier",
      [`${NAME}:damaged:2`]: text,
    });
    expect(troubles()).toEqual(["damaged"]);
  },
);

test("damaged data stays in place when there is no room to set it aside", async () => {
  entries.set(NAME, "{");
  full = true;
  const { store } = await openTab();
  store.read();
  full = false;
  expect(store.update(add(1))).toEqual([1]);
  expect(entries.get(NAME)).toBe("{");
});

test("data of a newer version is neither overwritten nor cleared", async () => {
  entries.set(NAME, '{"version":3,"data":{}}');
  const { store, troubles } = await openTab();
  store.update(add(1));
  expect(store.read()).toEqual([1]);
  store.clear();
  expect([...entries.values()]).toEqual(['{"version":3,"data":{}}']);
  expect(troubles()).toEqual(["newer"]);
});

test("with storage blocked the store works in memory and says so once", async () => {
  Object.defineProperty(globalThis, "localStorage", {
    get() {
      throw new DOMException("Denied", "SecurityError");
    },
  });
  const { store, storageTroubles } = await openTab();
  store.update(add(1));
  store.update(add(2));
  expect(store.read()).toEqual([1, 2]);
  expect(storageTroubles.value).toMatchObject([{ kind: "blocked", key: "scores" }]);
});

test("changes made while storage was full are stored once there is room", async () => {
  const { store, troubles } = await openTab();
  full = true;
  store.update(add(1));
  full = false;
  store.update(add(2));
  expect((await openTab()).store.read()).toEqual([1, 2]);
  expect(troubles()).toEqual(["full"]);
});

test("unsaved changes never overwrite what another tab stored meanwhile", async () => {
  const [one, two] = [await openTab(), await openTab()];
  full = true;
  one.store.update(add(1));
  full = false;
  two.store.update(add(2));
  expect(one.store.update(add(3))).toEqual([1, 3]);
  expect(two.store.read()).toEqual([2]);
});

test("a value that could not be read back is refused, and the old one kept", async () => {
  const { store } = await openTab();
  store.update(add(1));
  expect(() => store.update(add("x"))).toThrow('Cannot store "scores"');
  expect(store.read()).toEqual([1]);
});
