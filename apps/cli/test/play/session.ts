import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createPlayback, decodeReplay, games } from "@tick-arcade/core";
import xterm from "@xterm/headless";
import { spawn } from "node-pty";
import { expect, onTestFinished } from "vitest";
import { ARCADE, scratch } from "../support/arcade.ts";

export const CSI = "\x1b[";
export const Key = {
  right: `${CSI}C`,
  left: `${CSI}D`,
  up: `${CSI}A`,
  down: `${CSI}B`,
  enter: "\r",
  ctrlC: "\x03",
};

/** A shell around the command tells its pid, its exit code, and the terminal's settings before and after. */
const SCRIPT = `before=$(stty -g); sh -c 'echo "pid $$"; exec "$@"' - "$@"; code=$?
[ "$before" = "$(stty -g)" ] && echo "settings kept"; echo "exit $code."; read line; echo "typed <$line>"; read line`;

/**
 * Runs `arcade play` in a pseudo-terminal whose screen a terminal emulator keeps. With `kitty` it answers
 * as that terminal does, and `late` is input that is still on its way when the command is leaving.
 */
export function play(
  args,
  {
    files = {},
    kitty = false,
    late = "",
    env = { COLORTERM: "truecolor" },
    folder = scratch(files),
    program = ARCADE,
    subcommand = "play",
  } = {},
) {
  const terminal = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const command = [process.execPath, program, subcommand, ...args];
  const pty = spawn("sh", ["-c", SCRIPT, "-", ...command], {
    cols: 80,
    rows: 24,
    cwd: folder,
    env: { PATH: process.env.PATH, TERM: "xterm-256color", ...env },
  });
  onTestFinished(() => pty.kill());
  let output = "";
  let unfinished = "";
  pty.onData((data) => {
    output += data;
    unfinished += data;
    if (kitty && unfinished.includes(`${CSI}?u`)) pty.write(`${CSI}?31u`);
    if (kitty && unfinished.includes(`${CSI}c`)) setTimeout(() => pty.write(`${late}${CSI}?62;c`), 20);
    // Like a terminal with synchronised output, it never shows half a frame.
    const isMidFrame = unfinished.lastIndexOf(`${CSI}?2026h`) > unfinished.lastIndexOf(`${CSI}?2026l`);
    const end = isMidFrame ? unfinished.lastIndexOf(`${CSI}?2026h`) : unfinished.length;
    terminal.write(unfinished.slice(0, end));
    unfinished = unfinished.slice(end);
  });

  const lineAt = (row) => terminal.buffer.active.getLine(terminal.buffer.active.baseY + row);
  const session = {
    folder,
    send: (text) => pty.write(text),
    click: (column, row) => pty.write(`${CSI}<0;${column + 1};${row + 1}M${CSI}<0;${column + 1};${row + 1}m`),
    signal: (name) => process.kill(Number(/pid (\d+)/.exec(output)[1]), name),
    stopReading: () => pty.pause(),
    readOn: () => pty.resume(),
    hangUp: () => pty.destroy(),
    output: () => output,
    lines: () => Array.from({ length: terminal.rows }, (_, row) => lineAt(row).translateToString()),
    sees: (text) => expect.poll(() => session.lines().join("\n")).toMatch(text),
    resize(columns, rows) {
      terminal.resize(columns, rows);
      pty.resize(columns, rows);
    },
    /** The leftmost column of the playfield that shows a colour. */
    columnOf(colour) {
      for (let column = 0; column < terminal.cols; column++) {
        for (let row = 1; row < terminal.rows - 1; row++) {
          const cell = lineAt(row).getCell(column);
          if (cell.getBgColor() === colour || (cell.getChars() === "▀" && cell.getFgColor() === colour))
            return column;
        }
      }
      return undefined;
    },
    /** Waits for the command to end, and finds the terminal as it was. */
    async endsRestored(code) {
      await session.sees(/exit \d+\./);
      await session.sees(new RegExp(`settings kept\\s+exit ${code}\\.`));
      expect(terminal.buffer.active.type).toBe("normal");
      expect(terminal.modes).toEqual(new xterm.Terminal().modes);
      expect(output.lastIndexOf(`${CSI}?25h`)).toBeGreaterThanOrEqual(output.lastIndexOf(`${CSI}?25l`));
      expect(output.split(`${CSI}<u`).length).toBe(output.split(`${CSI}>31u`).length);
    },
    /** What each step of a recorded run showed. */
    recorded(file) {
      const replay = decodeReplay(readFileSync(join(folder, file)));
      const playback = createPlayback(games[replay.game], replay);
      const steps = [];
      const [start] = playback.game.entities();
      for (let input = playback.peek(); playback.step(); input = playback.peek()) {
        const { game } = playback;
        steps.push({
          input,
          moved: game.entities()[0].x - start.x,
          events: game.events.map(({ type }) => type),
        });
      }
      return steps;
    },
  };
  return session;
}

/** A level of Super Peach Sisters with this row on its floor. */
export function peachLevel(row) {
  const inside = [...new Array(29).fill(""), row].map((text) => `#${text.padEnd(30)}#`);
  return ["#".repeat(32), ...inside, "#".repeat(32)].join("\n");
}
