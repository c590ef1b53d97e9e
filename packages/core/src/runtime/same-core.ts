import { CORE_VERSION } from "../engine/version.ts";

/** Throws a `TypeError` that says what to install, if a game was defined on another version of the core. */
export function requireSameCore({ name, coreVersion }: { name: string; coreVersion?: string }): void {
  if (coreVersion === CORE_VERSION) return;
  const theirs = coreVersion === undefined ? "an earlier version" : `version ${coreVersion}`;
  throw new TypeError(
    `the game ${name} is built on ${theirs} of @tick-arcade/core; install version ${CORE_VERSION} beside its module`,
  );
}
