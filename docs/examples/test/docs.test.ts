// Runs the examples in the manual. Each page gets a scratch folder, and its blocks run there in order.
// A comment on the line before a block changes that:
//   <!-- fragment -->     it cannot run alone, and is left out
//   <!-- file: NAME -->   it is saved under this name, for later blocks to use; so is one with `// NAME.js`
//   <!-- exit: 1 -->      its commands are meant to fail
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ARCADE, ROOT, run, scratch, writeFiles } from "../../../apps/cli/test/support/arcade.ts";

const BLOCK = /^(?:<!-- *(\w+)(?:: *(\S+))? *-->\s*?\n)?( *)```(\w*).*\n([\s\S]*?)^\3```/gm;
// `measure` takes minutes at its default number of tries.
const COMMAND =
  /^(?:npx )?(arcade (?:sim|check|convert|replay|film|diff|generate|measure(?=.*--tries))\b.*)/gm;
const TSC = join(ROOT, "node_modules/typescript/bin/tsc");
const TSC_FLAGS = [
  "--strict",
  "--module",
  "nodenext",
  "--types",
  "node",
  "--typeRoots",
  join(ROOT, "node_modules/@types"),
  "--skipLibCheck",
];

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const paths = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`),
].filter((path) => path.endsWith(".md"));
const pages = paths
  .map((path) => ({ path, steps: stepsOf(read(path)) }))
  .filter(({ steps }) => steps.some(({ commands }) => commands.length > 0));

/** For each block: its line, the files that it writes, and the programs that it runs. */
function stepsOf(page) {
  return [...page.matchAll(BLOCK)].flatMap(
    ({ 1: marker, 2: value, 3: indent, 4: language, 5: text, index }) => {
      if (marker === "fragment") return [];
      const line = page.slice(0, index).split("\n").length;
      const code = text.replace(new RegExp(`^${indent}`, "gm"), "");
      const name =
        marker === "file" ? value : (/^\/\/ (\S+\.m?[jt]s)$/m.exec(code)?.[1] ?? `line-${line}.${language}`);
      const node = (...args) => [process.execPath, args];
      const shell = (command) => [
        "sh",
        ["-c", `arcade() { "${process.execPath}" "${ARCADE}" "$@"; }\n${command}`],
      ];
      const commands = {
        js: [node(name)],
        ts: [node(TSC, ...TSC_FLAGS, name), node(name.replace(/ts$/, "js"))],
        sh: [...code.replaceAll("\\\n", " ").matchAll(COMMAND)].map(([, command]) => shell(command)),
      };
      return {
        line,
        files: { [name]: code },
        commands: commands[language] ?? [],
        code: marker === "exit" ? Number(value) : 0,
      };
    },
  );
}

test.each(pages)("the examples of $path run", { tags: "full", timeout: 300_000 }, async ({ path, steps }) => {
  const folder = scratch({ "package.json": '{ "type": "module" }' });
  symlinkSync(join(ROOT, "docs/examples/node_modules"), join(folder, "node_modules"), "junction");
  cpSync(join(ROOT, "levels"), join(folder, "levels"), { recursive: true });
  for (const { line, files, commands, code } of steps) {
    writeFiles(folder, files);
    for (const [program, args] of commands) {
      const result = await run(program, args, { cwd: folder, timeout: 200_000 });
      expect(
        result.code,
        `${path}:${line}: ${args.at(-1).split("\n").at(-1)}\n${result.stdout}${result.stderr}`,
      ).toBe(code);
    }
  }
});

test("every block of code is found, and only what is marked is left out", () => {
  const fence = "```";
  const steps = stepsOf(
    [
      `${fence}js\nfirst();\n${fence}`,
      `<!-- fragment -->\n${fence}js\nsecond();\n${fence}`,
      `<!-- exit: 1 -->\n${fence}sh\nnpx arcade check \\\n  bad.txt\narcade play\narcade sim peach\n${fence}`,
      `<!-- file: bad.txt -->\n${fence}text\n#\n${fence}`,
    ].join("\n\n"),
  );
  expect(steps.map(({ files, commands, code }) => [Object.keys(files)[0], commands.length, code])).toEqual([
    ["line-1.js", 1, 0],
    ["line-10.sh", 2, 1],
    ["bad.txt", 0, 0],
  ]);
});

test.each(paths)("every link of %s leads to a file, and to a heading if it names one", (path) => {
  const anchorsOf = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = [...read(path).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
    const target = file ? join(dirname(path), file) : path;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
