// Holds the source to `layers.mjs`, and refuses any circle of files or of folders: `check-imports.mjs [ROOT]`.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { parseSync } from "vite";
import { BARRED, LAYERS, PUBLIC_ONLY, RECURSIVE_TYPES } from "./layers.mjs";

const root = process.argv[2] ?? join(import.meta.dirname, "..");

function filesOf(source) {
  const names = existsSync(join(root, source)) ? readdirSync(join(root, source), { recursive: true }) : [];
  return names
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => `${source}/${name.replaceAll("\\", "/")}`);
}

/** What a file imports or passes on, at once or later. */
function importsOf(file) {
  const text = readFileSync(join(root, file), "utf8");
  const { staticImports, staticExports, dynamicImports } = parseSync(file, text).module;
  const passedOn = staticExports.flatMap(({ entries }) => entries).filter((entry) => entry.moduleRequest);
  return [
    ...staticImports.map(({ moduleRequest, entries }) => ({
      name: moduleRequest.value,
      isType: entries.length > 0 && entries.every((entry) => entry.isType),
    })),
    ...passedOn.map(({ moduleRequest, isType }) => ({ name: moduleRequest.value, isType })),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => ({ name: text.slice(start + 1, end - 1) })),
  ];
}

/** The folder in which two paths part, and the name that each has there. */
function forkOf(file, target) {
  const [from, to] = [file.split("/"), target.split("/")];
  const depth = from.findIndex((name, index) => name !== to[index]);
  return { folder: from.slice(0, depth).join("/"), from: from[depth], to: to[depth] };
}

function pointsUp({ folder, from, to }) {
  const lines = LAYERS[folder]?.map((line) => line.split(" ")) ?? [];
  const lineOf = (name) => {
    const named = lines.findIndex((line) => line.includes(name));
    return named >= 0 || name.includes(".") ? named : lines.findIndex((line) => line.includes("*"));
  };
  return lineOf(to) >= 0 && lineOf(from) >= lineOf(to);
}

function isPrivateTo(file, target) {
  return Object.entries(PUBLIC_ONLY).some(
    ([folder, open]) =>
      file.startsWith(`${folder}/`) && !target.startsWith(`${folder}/`) && !open.includes(target),
  );
}

/** The shortest way round from a name back to itself, as a list of links. */
function circleThrough(start, links) {
  const ways = new Map([[start, []]]);
  for (const [name, way] of ways) {
    for (const link of links.filter(({ from }) => from === name)) {
      if (link.to === start) return [...way, link];
      if (!ways.has(link.to)) ways.set(link.to, [...way, link]);
    }
  }
  return [];
}

const faults = new Set();
const links = [];
for (const [source, barred] of Object.entries(BARRED)) {
  for (const file of filesOf(source)) {
    for (const { name, isType } of importsOf(file)) {
      const target = /^\..*(?<!\.json)$/.test(name) ? posix.join(posix.dirname(file), name) : undefined;
      const isOutside = target && !target.startsWith(`${posix.dirname(source)}/`);
      if (isOutside || barred.test(name)) faults.add(`${file} may not import ${name}`);
      if (isPrivateTo(file, target ?? name))
        faults.add(`${file} may import only the public entries, not ${name}`);
      if (!target || isOutside) continue;
      const fork = forkOf(file, target);
      if (pointsUp(fork)) faults.add(`${file} imports ${name}, but ${fork.to} is not below ${fork.from}`);
      else if (!(isType && RECURSIVE_TYPES.includes(fork.folder))) links.push({ ...fork, file, name });
    }
  }
}
for (const folder of new Set(links.map((link) => link.folder))) {
  const inFolder = links.filter((link) => link.folder === folder);
  for (const start of new Set(inFolder.map(({ from }) => from))) {
    const steps = circleThrough(start, inFolder).map(({ file, name }) => `\n  ${file} imports ${name}`);
    if (steps.length > 0) faults.add(`A circle in ${folder}:${steps.sort().join("")}`);
  }
}
for (const fault of faults) console.error(fault);
if (faults.size > 0) {
  console.error("Imports point one way. The layers are in .ci/layers.mjs.");
  process.exitCode = 1;
}
