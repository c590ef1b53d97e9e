import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";

const LOOPBACK_ADDRESS = /^((::ffff:)?127(\.\d+){3}|::1)$/;
const LOOPBACK_NAME = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/;

const isEveryAddress = (address: string) => address === "0.0.0.0" || address === "::";
const originAt = (name: string, port: number) => `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;

export const isLoopback = ({ address }: AddressInfo) => LOOPBACK_ADDRESS.test(address);

/** The name in a `Host` header. */
export const nameInHost = (header: string) => header.toLowerCase().replace(/:\d+$/, "");

export const isLoopbackHost = (header: string) => LOOPBACK_NAME.test(nameInHost(header));

/** Where this machine's own browser finds the server. A browser keeps separate saves for "localhost". */
export function ownOrigin({ address, port }: AddressInfo, host: string): string {
  return originAt(isEveryAddress(address) || host === "localhost" ? "localhost" : address, port);
}

/** Where other machines find it, a home network's likeliest address first. */
export function networkAddresses(listening: AddressInfo): string[] {
  if (isLoopback(listening)) return [];
  const own = Object.values(networkInterfaces()).flatMap((each = []) =>
    each.filter(({ internal, family }) => !internal && family === "IPv4").map(({ address }) => address),
  );
  const rank = (address: string) => (address.startsWith("192.168.") ? 0 : address.startsWith("10.") ? 1 : 2);
  const names = isEveryAddress(listening.address)
    ? own.sort((a, b) => rank(a) - rank(b))
    : [listening.address];
  return names.map((name) => `${originAt(name, listening.port)}/`);
}
