import { posix, win32 } from "node:path";

/** What finding and installing need of a computer, so that a test can stand in for one. */
export interface Machine {
  readonly platform: NodeJS.Platform;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly root: boolean;
  /** The `ID` in /etc/os-release, such as "debian". */
  readonly distribution: string | undefined;
  /** Where Playwright keeps its own Chromium, installed or not. */
  readonly playwrightChromium: string;
  isProgram(path: string): boolean;
  /** Runs a program to its end, and returns whether it succeeded. */
  run(program: "apt-get" | "playwright", args: string[]): boolean;
}

const NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "microsoft-edge",
];
/** Debian's build of Chromium without its windows, menus and extensions. */
const SHELL = "chromium-headless-shell";
const MAC_APPS = ["Chromium", "Google Chrome", "Microsoft Edge"];
const LINUX_PLACES = ["/usr/bin/chromium", "/snap/bin/chromium", "/opt/google/chrome/chrome"];
const WINDOWS_PLACES = [
  "Chromium/Application/chrome.exe",
  "Google/Chrome/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

function onPath({ platform, env }: Machine, name: string): string[] {
  const [path, file] = platform === "win32" ? [win32, name.replace(/(\.exe)?$/, ".exe")] : [posix, name];
  const folders = (env.PATH ?? "").split(path.delimiter).filter(Boolean);
  return folders.map((folder) => path.join(folder, file));
}

function usualPlaces({ platform, env }: Machine): string[] {
  if (platform === "darwin") {
    const folders = ["/Applications", `${env.HOME}/Applications`];
    return folders.flatMap((folder) => MAC_APPS.map((app) => `${folder}/${app}.app/Contents/MacOS/${app}`));
  }
  if (platform !== "win32") return LINUX_PLACES;
  const folders = [env.LOCALAPPDATA, env.PROGRAMFILES, env["PROGRAMFILES(X86)"]];
  return folders.flatMap((folder) =>
    folder ? WINDOWS_PLACES.map((place) => win32.join(folder, place)) : [],
  );
}

function findInstalled(machine: Machine): string | undefined {
  const named = NAMES.flatMap((name) => onPath(machine, name));
  return [...named, ...usualPlaces(machine), machine.playwrightChromium].find(machine.isProgram);
}

function installers(machine: Machine): (() => boolean)[] {
  const apt = machine.root && onPath(machine, "apt-get").some(machine.isProgram);
  const fromPlaywright = () =>
    machine.run("playwright", ["install", ...(apt ? ["--with-deps"] : []), "--no-shell", "chromium"]);
  const fromApt = () => {
    // An update fails if any one source is out of reach, and the install may well work all the same.
    machine.run("apt-get", ["update"]);
    const install = (name: string) =>
      machine.run("apt-get", ["install", "--yes", "--no-install-recommends", name]);
    const isInstalled = install("chromium");
    // The tests do without the shell, which not every release has.
    if (isInstalled) install(SHELL);
    return isInstalled;
  };
  if (!apt) return [fromPlaywright];
  // Debian's package is quick and needs only its mirror. Ubuntu's is a stub for a snap, which containers lack.
  return machine.distribution === "debian" ? [fromApt, fromPlaywright] : [fromPlaywright, fromApt];
}

/** The path of a Chromium: the one that ARCADE_CHROMIUM names, else one already here, else a new one. */
export function ensureChromium(machine: Machine): string {
  const setting = machine.env.ARCADE_CHROMIUM;
  if (setting) {
    const chosen = [setting, ...onPath(machine, setting)].find(machine.isProgram);
    if (!chosen) throw new Error(`ARCADE_CHROMIUM is "${setting}", which is not a program.`);
    return chosen;
  }
  let found = findInstalled(machine);
  for (const install of installers(machine)) {
    if (!found && install()) found = findInstalled(machine);
  }
  if (found) return found;
  throw new Error(
    "The browser tests need Chromium, and installing it failed. " +
      "Install Chromium, Chrome or Edge, and put it on PATH or set ARCADE_CHROMIUM to its path.",
  );
}

/** The same, but the headless shell if it is here and none is named. It opens a page in half the time. */
export function ensureLightChromium(machine: Machine): string {
  const shell = machine.env.ARCADE_CHROMIUM ? undefined : onPath(machine, SHELL).find(machine.isProgram);
  return shell ?? ensureChromium(machine);
}
