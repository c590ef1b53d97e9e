import type { IncomingMessage, Server } from "node:http";
import { BEAT_MS, createRelay, RELAY_LIMITS, RelayClose, roomOfPath } from "@tick-arcade/net";
import { type WebSocket, WebSocketServer } from "ws";

/** A connection that has answered none of so many pings is dead. */
const MOST_UNANSWERED = 8;

/** Whom a relay serves. */
export interface RelayAccess {
  /** The origins of other sites whose pages may use it. */
  readonly origins: readonly string[];
  /** Whether to answer a request with this `Host` header. */
  acceptsHost(host: string): boolean;
}

/** Runs the relay on a server's own port. Gives the function that stops it. */
export function attachRelay(server: Server, access: RelayAccess): () => void {
  const relay = createRelay({ now: () => performance.now() });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: RELAY_LIMITS.messageBytes });
  const unanswered = new WeakMap<WebSocket, number>();

  function admit(socket: WebSocket, room: string): void {
    const member = relay.accept(room, {
      get backlog() {
        return socket.bufferedAmount;
      },
      send: (text) => socket.send(text),
      // One who does not read would never get a reason, and what waits for them is freed at once.
      close: (code, reason) => (code === RelayClose.behind ? socket.terminate() : socket.close(code, reason)),
    });
    socket.on("message", (data) => member.receive(String(data)));
    socket.on("pong", () => unanswered.delete(socket));
    socket.on("close", member.closed).on("error", member.closed);
  }

  server.on("upgrade", (request, stream, head) => {
    const room = roomOfPath(request.url ?? "");
    if (!room || !access.acceptsHost(request.headers.host ?? "")) {
      const status = room ? "403 Forbidden" : "404 Not Found";
      stream
        .on("error", () => {})
        .end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
      return;
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      if (isServed(request, access)) return admit(socket, room);
      // A page cannot read why a handshake failed, but it can read why a socket closed.
      socket.on("error", () => {});
      socket.close(
        RelayClose.refused,
        "the relay does not serve this site; its owner can list it with --origin",
      );
    });
  });

  const timer = setInterval(() => {
    relay.beat();
    for (const socket of sockets.clients) {
      const count = unanswered.get(socket) ?? 0;
      unanswered.set(socket, count + 1);
      if (count >= MOST_UNANSWERED) socket.terminate();
      else socket.ping();
    }
  }, BEAT_MS);

  return () => {
    clearInterval(timer);
    for (const socket of sockets.clients) socket.terminate();
  };
}

/** A client that sends no origin is no page, so no other site can be using it. */
function isServed({ headers: { origin, host = "" } }: IncomingMessage, { origins }: RelayAccess): boolean {
  return origin === undefined || origins.includes(origin) || URL.parse(origin)?.host === host.toLowerCase();
}
