import { runOf, stars } from "@tick-arcade/core";
import {
  createRelay,
  invitationTo,
  RelayClose,
  readInvitation,
  readRelayFile,
  socketAddress,
} from "@tick-arcade/net";
import { expect, test } from "vitest";
import { Network } from "./support/network.mjs";

const ROOM = "0".repeat(32);
const JOIN = `j${JSON.stringify({ protocol: 1, secret: "1".repeat(32) })}`;

function closeAfter(texts, limits = {}) {
  const closes = [];
  const relay = createRelay({ now: () => 0, limits });
  const member = relay.accept(ROOM, { backlog: 0, send() {}, close: (...why) => closes.push(why) });
  for (const text of texts) member.receive(text);
  return { closed: closes[0], rooms: relay.rooms };
}

test.each([
  [["hello"], /must join/],
  [["j{"], /not JSON/],
  [['j{"protocol":2}'], /another version/],
  [['j{"protocol":1,"secret":"short"}'], /malformed at secret/],
  [[JOIN, `s${ROOM}`], /that a guest may send/],
  [[JOIN, `p${"x".repeat(2000)}`], /over 1500 bytes/],
  [[JOIN, ...Array(10).fill("p")], /bytes a second/],
])("after %j the connection ends with its reason, and the empty room with it", (texts, reason) => {
  expect(closeAfter(texts, { messageBytes: 1500, burstBytes: 8000 })).toEqual({
    closed: [RelayClose.refused, expect.stringMatching(reason)],
    rooms: 0,
  });
});

test("past its limits a relay refuses rooms and watchers, but never a player's return", () => {
  const net = new Network({ limits: { rooms: 1, watchers: 1 } });
  const host = net.host(runOf(stars));
  const later = (peer) => net.run(300) ?? peer;
  const [guest, watcher] = [later(net.join(host)), later(net.join(host))];
  const refused = [net.join(host), net.host(runOf(stars))].map(later);
  expect(refused.map(({ room }) => room.state.problem.message)).toEqual([
    "the room is at its limit of 1 watchers",
    "the relay is at its limit of 1 rooms",
  ]);
  const back = [later(net.reload(guest)), later(net.reload(host)), watcher];
  net.run(1000);
  expect(back.map(({ room }) => room.state.mode)).toEqual(["lobby", "lobby", "lobby"]);
  for (const { room } of back) room.close();
  net.run(300);
  expect(net.relay.rooms).toBe(0);
});

test("a reader that falls far behind is dropped, and so is one who never joins", () => {
  const relay = createRelay({ now: () => 0 });
  const reasons = [];
  const lineOf = (backlog) => ({ backlog, send() {}, close: (_, reason) => reasons.push(reason) });
  relay.accept(ROOM, lineOf(1e9)).receive(JOIN);
  relay.accept(ROOM, lineOf(0));
  for (let beat = 0; beat < 5; beat++) relay.beat();
  expect(reasons).toEqual(["the connection fell too far behind", "the connection never joined its room"]);
  expect(relay.rooms).toBe(0);
});

test("an invitation leads to its site, whose file leads to the relay", () => {
  const link = invitationTo("https://games.example/arcade/index.html?x=1#/peach", ROOM);
  const { site, room } = readInvitation(` ${link}\n`);
  expect([site, room]).toEqual(["https://games.example/arcade/", ROOM]);
  const addressBy = (relay) => socketAddress(readRelayFile(site, { relay }).relay, room);
  expect(addressBy("./")).toBe(`wss://games.example/arcade/relay/${ROOM}`);
  expect(addressBy("http://relay.example:81")).toBe(`ws://relay.example:81/relay/${ROOM}`);
  expect(() => addressBy("javascript:1")).toThrow(/names no relay/);
  const addressesAt = (page) => readRelayFile(page, { relay: "./", addresses: [] }).addresses;
  expect([addressesAt(site), addressesAt("http://localhost:5173/")]).toEqual([undefined, []]);
  expect(readInvitation("https://games.example/#/join/abc")).toBeUndefined();
});
