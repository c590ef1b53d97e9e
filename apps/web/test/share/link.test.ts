import { readFileSync } from "node:fs";
import { decodeReplay } from "@tick-arcade/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isLocalHost } from "../../src/screens/links/local-address.ts";
import { pack, unpack } from "../../src/screens/share/link.ts";
import { codeOf } from "./support.ts";

const content = {
  kind: "levels",
  game: "pacmen",
  name: "Zoë's <b>maze</b> 🍪",
  levels: [{ name: "Hall", text: "3 5 30\n#####\n#a *#\n#####\n" }],
};
const sample = (name: string) => readFileSync(new URL(`./samples/${name}`, import.meta.url), "utf8");
const faultOf = (code: string) => unpack(code).catch(({ fault }) => fault);

test("a link carries any text, in characters that no address changes", async () => {
  const isKept = fc.asyncProperty(
    fc.string({ unit: "binary", maxLength: 3000, size: "max" }),
    async (text) => {
      const code = await pack({ kind: "replay", text });
      expect(code).toMatch(/^[\w.-]+$/);
      expect(await unpack(code)).toEqual({ kind: "replay", text });
    },
  );
  await fc.assert(isKept, { seed: 3, numRuns: 30 });
});

test("links of version 1 still open", async () => {
  expect(await unpack(sample("levels-v1.txt"))).toEqual(content);
  const { text } = await unpack(sample("replay-v1.txt"));
  expect(decodeReplay(text)).toMatchObject({ game: "pacmen", result: { phase: "won", score: 2 } });
});

test("a link with rules is of version 2, and one without is still of version 1", async () => {
  const ruled = { ...content, rules: { playerSpeed: 3.5, doorOrder: "reading" } };
  expect(await unpack(sample("levels-v2.txt"))).toEqual(ruled);
  expect(await unpack(await pack(ruled))).toEqual(ruled);
  expect([(await pack(ruled))[0], (await pack(content))[0]]).toEqual(["2", "1"]);
});

test("a link that is cut off anywhere says so", async () => {
  const code = await pack(content);
  for (let length = 0; length < code.length; length++)
    expect(await faultOf(code.slice(0, length))).toBe("cut-off");
});

test("a link with a changed character never opens as something else", async () => {
  const code = await pack(content);
  for (let at = 2; at < code.length - ".end".length; at++) {
    const changed = code.slice(0, at) + (code[at] === "A" ? "B" : "A") + code.slice(at + 1);
    expect(["damaged", content]).toContainEqual(await faultOf(changed));
  }
});

test("line breaks and a closing bracket from a mail do no harm", async () => {
  const code = await pack(content);
  expect(await unpack(`${code.slice(0, 40)}%0D%0A%20${code.slice(40)}).`)).toEqual(content);
});

test("a link may unpack to 4 MB and no more", async () => {
  const padded = (bytes: number) => codeOf(JSON.stringify(content).padEnd(bytes - 3));
  expect(await unpack(padded(4 * 2 ** 20))).toEqual(content);
  await expect(unpack(padded(4 * 2 ** 20 + 1))).rejects.toThrow("limit of 4 MB");
  await expect(pack({ kind: "replay", text: "x".repeat(4 * 2 ** 20) })).rejects.toThrow("limit of 4 MB");
});

test("an oversized link is refused before its end is read", async () => {
  const code = codeOf(" ".repeat(40 * 2 ** 20));
  expect(await faultOf(`${code.slice(0, 2 + 40_000)}${"_".repeat(400)}.end`)).toBe("oversized");
});

test("a newer link, and one that holds something else, are told apart", async () => {
  expect(await faultOf("3.anything")).toBe("newer");
  expect(await faultOf(codeOf('{"kind":"levels","levels":[]}'))).toBe("damaged");
  expect(await faultOf("hello")).toBe("damaged");
});

test("addresses that only a neighbour can reach count as local", () => {
  const local =
    "localhost a.localhost laptop laptop.local 127.0.0.1 0.0.0.0 10.1.2.3 172.31.0.1 192.168.1.9 [::1] [fd12::1]";
  const worldwide = "example.org localhost.example.org 10.example.org 172.32.0.1 203.0.113.7 [2001:db8::1]";
  expect(local.split(" ").filter((host) => !isLocalHost(host))).toEqual([]);
  expect(worldwide.split(" ").filter(isLocalHost)).toEqual([]);
});
