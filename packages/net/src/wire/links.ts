import * as v from "valibot";
import { list, text } from "./message.ts";

/** The file at the top of a site that says where its relay is. */
export const RELAY_FILE = "relay.json";

const RelayFile = v.object({
  relay: text(2000),
  addresses: v.optional(list(v.pipe(v.string(), v.regex(/^https?:\/\/[^/\s]+\/$/)), 64)),
});

/** Where a site's rooms are. */
export interface RelayPlace {
  /** The relay's own address, which ends in a slash. */
  readonly relay: string;
  /**
   * For a page that was opened as localhost: the site's addresses on the local network. The list is empty if the
   * server listens only on loopback.
   */
  readonly addresses?: readonly string[] | undefined;
}

const LOOPBACK_SITE = /^https?:\/\/(([^/]+\.)?localhost|127(\.\d+){3}|\[::1\])(:\d+)?(\/|$)/i;

const withSlash = (address: string) => address.replace(/\/?$/, "/");

/** The folder of a page's address: what the links of this package are made from. */
export function siteOf(address: string): string {
  return withSlash(address.replace(/[?#].*/s, "").replace(/\/index\.html$/, ""));
}

/** Reads what a site's `relay.json` holds. Throws a `RangeError` if it names no relay. */
export function readRelayFile(site: string, json: unknown): RelayPlace {
  const file = v.safeParse(RelayFile, json);
  if (file.success) {
    const { relay } = file.output;
    // Behind a proxy, a server cannot tell by what name it was reached.
    const addresses = LOOPBACK_SITE.test(site) ? file.output.addresses : undefined;
    if (relay === "./") return { relay: siteOf(site), addresses };
    if (/^(http|ws)s?:\/\/[^\s?#]+$/.test(relay)) return { relay: withSlash(relay), addresses };
  }
  throw new RangeError(`${RELAY_FILE} names no relay; expected { "relay": "https://relay.example.org/" }`);
}

/** The link that invites to a room. */
export function invitationTo(site: string, room: string): string {
  return `${siteOf(site)}#/join/${room}`;
}

/** The site and the room of an invitation, or undefined for any other text. */
export function readInvitation(link: string): { site: string; room: string } | undefined {
  const [, site, room] = /^(https?:\/\/[^#\s]+)#\/join\/([0-9a-f]{32})\/?$/i.exec(link.trim()) ?? [];
  return room ? { site: siteOf(site), room: room.toLowerCase() } : undefined;
}

/** The WebSocket address of a room. The room is in the path, so that a proxy can choose a relay by it. */
export function socketAddress(relay: string, room: string): string {
  return `${withSlash(relay).replace(/^http/i, "ws")}relay/${room}`;
}

/** The room that a request to a relay asks for, if its path is one that `socketAddress` makes. */
export function roomOfPath(path: string): string | undefined {
  return /^\/relay\/([0-9a-f]{32})$/.exec(path)?.[1];
}
