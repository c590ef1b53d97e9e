import { RELAY_FILE, type RelayPlace, readRelayFile } from "@tick-arcade/net";
import { attempt, messageOf, UsageError } from "../common/errors.ts";

const PATIENCE_MS = 8000;

/** Asks a site where its relay is. Throws a `UsageError`. */
export async function findRelay(site: string): Promise<RelayPlace> {
  const response = await fetch(site + RELAY_FILE, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(
    (error: Error) => {
      const { cause = error } = error;
      throw new UsageError(
        `cannot reach ${site}: ${messageOf(cause instanceof AggregateError ? cause.errors[0] : cause)}`,
      );
    },
  );
  if (!response.ok) {
    throw new UsageError(
      `${site} has no relay (${RELAY_FILE} gave ${response.status}); arcade serve runs one`,
    );
  }
  const json: unknown = await response.json().catch(() => undefined);
  return attempt(`use ${site}`, () => readRelayFile(site, json));
}
