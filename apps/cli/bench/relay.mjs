// The relay of `arcade serve` with 500 rooms in play, against a bare echo; and its memory after many rooms.
import { fork } from "node:child_process";
import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { socketAddress } from "@tick-arcade/net";
import { WebSocket } from "ws";
import { atLeast, atMost, report } from "../../../packages/core/bench/measure.mjs";

const ROOMS = 500;
const ROUNDS = 9;
const MESSAGES_A_SOCKET = 20;
const PASSING_ROOMS = 10_000;
const INPUT = 'p["in",[12,[2,2,18]]]';
const PROBE = new URL("relay-probe.mjs", import.meta.url);

async function startServer(program, args) {
  const child = fork(program, args, {
    execArgv: ["--expose-gc", "--import", PROBE.href],
    stdio: ["ignore", "pipe", "ignore", "ipc"],
  });
  const [url] = /http:\S+/.exec(await once(child.stdout, "data"));
  const ask = async (question) => {
    child.send(question);
    return (await once(child, "message"))[0];
  };
  return { url, ask, stop: () => child.kill("SIGKILL") };
}

const idOf = (secret) => createHash("sha256").update(secret).digest("hex").slice(0, 32);

/** A host and a guest, each of whom has been answered. */
async function openRoom({ url }) {
  const secrets = [0, 1].map(() => randomBytes(16).toString("hex"));
  const sockets = [];
  for (const secret of secrets) {
    const socket = new WebSocket(socketAddress(url, idOf(secrets[0])));
    await once(socket, "open");
    socket.send(`j${JSON.stringify({ protocol: 1, secret, guest: idOf(secrets[1]) })}`);
    await once(socket, "message");
    sockets.push(socket);
  }
  return sockets;
}

/** Every socket answers each input with another. Gives messages a second of the server's processor time. */
async function round(server, sockets) {
  const start = await server.ask("time");
  const bounce = (socket) =>
    new Promise((done) => {
      let heard = 0;
      socket.removeAllListeners("message").on("message", (data) => {
        if (String(data) !== INPUT) return;
        if (++heard < MESSAGES_A_SOCKET) socket.send(INPUT);
        else done();
      });
      socket.send(INPUT);
    });
  await Promise.all(sockets.map(bounce));
  return (1e6 * sockets.length * MESSAGES_A_SOCKET) / ((await server.ask("time")) - start);
}

async function memoryAfter(server, rooms) {
  const pass = async () => {
    for (let room = 0; room < rooms / 20; room++) {
      const sockets = await openRoom(server);
      for (const socket of sockets) socket.close();
      await Promise.all(sockets.map((socket) => once(socket, "close")));
    }
  };
  await Promise.all(Array.from({ length: 20 }, pass));
  return (await server.ask("memory")) / 2 ** 20;
}

const relay = await startServer(join(import.meta.dirname, "../dist/arcade.js"), ["serve", "--port", "0"]);
const echo = await startServer(join(import.meta.dirname, "relay-echo.mjs"), []);
try {
  const sockets = [[], []];
  for (let room = 0; room < ROOMS; room++) {
    sockets[0].push(...(await openRoom(relay)));
    sockets[1].push(...(await openRoom(echo)));
  }
  const rounds = [];
  for (let count = 0; count <= ROUNDS; count++)
    rounds.push([await round(relay, sockets[0]), await round(echo, sockets[1])]);
  const [ours, bare] = rounds.slice(1).sort(([a, b], [c, d]) => a / b - c / d)[ROUNDS >> 1];
  report(`${ROOMS} rooms, messages a processor second`, ours.toFixed(0));
  report("  against a bare echo", `${(ours / bare).toFixed(2)}x`, atLeast(ours / bare, 0.7));
  for (const socket of sockets.flat()) socket.terminate();
  const [before, after] = [await memoryAfter(relay, 1000), await memoryAfter(relay, PASSING_ROOMS)];
  report(
    `heap, MB, after ${PASSING_ROOMS} more rooms`,
    `${before.toFixed(1)} to ${after.toFixed(1)}`,
    atMost(after / before, 1.1),
  );
} finally {
  relay.stop();
  echo.stop();
}
