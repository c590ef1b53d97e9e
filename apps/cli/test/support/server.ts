import { spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { onTestFinished } from "vitest";
import { ARCADE } from "./arcade.ts";

/** Starts `arcade serve` on a free port, for the length of the test. */
export async function startServer(args, cwd, program = ARCADE) {
  const child = spawn(process.execPath, [program, "serve", "--port", "0", ...args], { cwd });
  const exited = once(child, "exit");
  const stop = async (signal = "SIGINT") => {
    child.kill(signal);
    return (await exited)[0];
  };
  onTestFinished(async () => void (await stop()));
  let complaints = "";
  child.stderr.on("data", (text) => {
    complaints += text;
  });
  const [line] = await Promise.race([once(child.stdout, "data"), exited]);
  const url = /http:\S+/.exec(String(line))?.[0];
  if (!url) throw new Error(`The server did not start: ${complaints}`);
  const { hostname, port } = new URL(url);

  /** Sends the path as it is written, which `fetch` would tidy. */
  async function open(path, options = {}) {
    const [response] = await once(request({ hostname, port, path, ...options }).end(), "response");
    return response;
  }
  async function get(path, options) {
    const response = await open(path, options);
    const bytes = Buffer.concat(await response.toArray());
    return { status: response.statusCode, headers: response.headers, bytes, text: bytes.toString() };
  }
  return { url, port, open, get, stop };
}
