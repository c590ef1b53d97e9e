import { RELAY_FILE, type RelayPlace, readRelayFile, siteOf } from "@tick-arcade/net";

/** Asks this site where its relay is. Throws an error that says why it has none. */
export async function findRelay(signal: AbortSignal): Promise<RelayPlace> {
  const site = siteOf(location.href);
  const response = await fetch(site + RELAY_FILE, { signal, cache: "no-store" }).catch(() => {
    throw new Error("This site's server cannot be reached.");
  });
  // Some hosts answer for any missing file with the site's own page.
  if (!response.ok || response.headers.get("content-type")?.includes("html"))
    throw new Error("This site has no relay.");
  return readRelayFile(site, await response.json().catch(() => undefined));
}
