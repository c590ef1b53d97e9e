import { peach } from "@tick-arcade/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { serveJobs } from "../../src/player/serve-jobs.ts";
import { connect } from "../../src/player/worker.ts";

/** Connects to jobs that are served in this thread, over a real channel. */
function connectTo(jobsFor, { definition = peach, signal } = {}) {
  const { port1: worker, port2: inside } = new MessageChannel();
  worker.terminate = vi.fn(() => worker.close());
  vi.stubGlobal("addEventListener", inside.addEventListener.bind(inside));
  vi.stubGlobal("postMessage", inside.postMessage.bind(inside));
  onTestFinished(() => {
    worker.close();
    vi.unstubAllGlobals();
  });
  serveJobs(jobsFor);
  return { worker, connection: connect(worker, { definition }, signal) };
}

const endless = () => ({ wait: () => new Promise(() => {}) });

test("jobs are done in the order asked, for the page's game", async () => {
  let count = 0;
  const { connection } = connectTo((game) => ({ count: (word) => `${word} ${game.name} ${++count}` }));
  const answers = await Promise.all([connection.ask("count", "a"), connection.ask("count", "b")]);
  expect(answers).toEqual(["a peach 1", "b peach 2"]);
});

test("a job that throws rejects with its message, and the worker goes on", async () => {
  const { connection } = connectTo(() => ({ parse: JSON.parse }));
  await expect(connection.ask("parse", "{")).rejects.toThrow("JSON");
  expect(await connection.ask("parse", "7")).toBe(7);
});

test("an abort ends the worker, and rejects what was and will be asked", async () => {
  const screen = new AbortController();
  const { worker, connection } = connectTo(endless, { signal: screen.signal });
  const asked = connection.ask("wait");
  screen.abort();
  await expect(asked).rejects.toThrow("no longer wanted");
  await expect(connection.ask("wait")).rejects.toThrow("no longer wanted");
  connection.end();
  expect([connection.hasEnded, worker.terminate.mock.calls.length]).toEqual([true, 1]);
});

test("a signal that has already aborted leaves no worker running", () => {
  expect(connectTo(endless, { signal: AbortSignal.abort() }).connection.hasEnded).toBe(true);
});

test("a worker whose code does not load leaves nobody waiting", async () => {
  const { worker, connection } = connectTo(endless);
  const asked = connection.ask("wait");
  worker.dispatchEvent(new Event("error"));
  await expect(asked).rejects.toThrow("did not load");
});

test("a game that the worker cannot find is named", async () => {
  const { connection } = connectTo(endless, { definition: { name: "chess" } });
  await expect(connection.ask("wait")).rejects.toThrow('there is no game called "chess"');
});
