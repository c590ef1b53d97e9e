import { expect, test } from "vitest";
import { ensureChromium, ensureLightChromium } from "../browser/support/find-chromium.ts";

const APT = "/usr/bin/apt-get";
const INSTALLS = { "apt-get": "/usr/bin/chromium", playwright: "/cache/chrome" };
const FROM_APT = ["apt-get update", "apt-get install --yes --no-install-recommends chromium"];
const SHELL_FROM_APT = "apt-get install --yes --no-install-recommends chromium-headless-shell";
const FROM_PLAYWRIGHT = "playwright install --with-deps --no-shell chromium";

/** A computer that has `programs`, and on which only the `working` installers succeed. */
function machine({ programs = [], working = [], ...rest }) {
  const commands = [];
  return {
    platform: "linux",
    env: { PATH: "/home/bin:/usr/bin" },
    root: false,
    playwrightChromium: INSTALLS.playwright,
    isProgram: (path) => programs.includes(path),
    run(program, args) {
      commands.push([program, ...args].join(" "));
      const installed = working.includes(program) && args[0] === "install";
      if (installed) programs.push(INSTALLS[program]);
      return installed;
    },
    commands,
    ...rest,
  };
}

test.each([
  ["/home/bin/google-chrome", {}],
  ["/snap/bin/chromium", {}],
  [INSTALLS.playwright, {}],
  ["/Applications/Google Chrome.app/Contents/MacOS/Google Chrome", { platform: "darwin" }],
  ["D:\\tools\\chrome.exe", { platform: "win32", env: { PATH: "C:\\bin;D:\\tools" } }],
  ["C:\\P\\Microsoft\\Edge\\Application\\msedge.exe", { platform: "win32", env: { PROGRAMFILES: "C:\\P" } }],
])("%s is found and nothing is installed", (path, system) => {
  const computer = machine({ programs: [path], ...system });
  expect([ensureChromium(computer), computer.commands]).toEqual([path, []]);
});

test("ARCADE_CHROMIUM comes first, as a path or a name, and a wrong one is an error", () => {
  const programs = ["/usr/bin/chromium", "/usr/bin/brave"];
  const choose = (ARCADE_CHROMIUM) =>
    ensureChromium(machine({ programs, env: { PATH: "/usr/bin", ARCADE_CHROMIUM } }));
  expect([choose("/usr/bin/brave"), choose("brave")]).toEqual(["/usr/bin/brave", "/usr/bin/brave"]);
  expect(() => choose("/nowhere")).toThrow('ARCADE_CHROMIUM is "/nowhere", which is not a program.');
});

test.each([
  ["debian", true, "apt-get", [...FROM_APT, SHELL_FROM_APT]],
  ["debian", true, "playwright", [...FROM_APT, FROM_PLAYWRIGHT]],
  ["ubuntu", true, "playwright", [FROM_PLAYWRIGHT]],
  ["raspbian", true, "apt-get", [FROM_PLAYWRIGHT, ...FROM_APT, SHELL_FROM_APT]],
  ["debian", false, "playwright", ["playwright install --no-shell chromium"]],
])("on %s (root: %s) where only %s works, it installs one", (distribution, root, installer, commands) => {
  const computer = machine({ programs: [APT], working: [installer], distribution, root });
  expect([ensureChromium(computer), computer.commands]).toEqual([INSTALLS[installer], commands]);
});

test("where apt has no headless shell, the whole browser is installed and used", () => {
  const computer = machine({ programs: [APT], working: ["apt-get"], distribution: "debian", root: true });
  const run = (program, args) => !args.includes("chromium-headless-shell") && computer.run(program, args);
  expect([ensureLightChromium({ ...computer, run }), computer.commands]).toEqual([
    INSTALLS["apt-get"],
    FROM_APT,
  ]);
});

test("the headless shell is taken where it will do, unless another is named", () => {
  const [whole, shell] = ["/usr/bin/chromium", "/usr/bin/chromium-headless-shell"];
  const choose = (programs, ARCADE_CHROMIUM) =>
    ensureLightChromium(machine({ programs, env: { PATH: "/usr/bin", ARCADE_CHROMIUM } }));
  expect([choose([whole, shell]), choose([whole]), choose([whole, shell], whole)]).toEqual([
    shell,
    whole,
    whole,
  ]);
  expect(ensureChromium(machine({ programs: [whole, shell] }))).toBe(whole);
});

test("when nothing works the message says what to do", () => {
  expect(() => ensureChromium(machine({ programs: [APT], root: true }))).toThrow(/set ARCADE_CHROMIUM/);
});
