import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A TCP proxy on loopback that holds everything back by `delayMs` each way, for the length of the test. */
export async function startDelayProxy(port, delayMs) {
  const sockets = new Set();
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: Number(port), host: "127.0.0.1", noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("data", (data) => setTimeout(() => to.write(data), delayMs));
      from.on("close", () => setTimeout(() => to.end(), delayMs));
      from.on("error", () => {});
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return `http://127.0.0.1:${server.address().port}/`;
}
