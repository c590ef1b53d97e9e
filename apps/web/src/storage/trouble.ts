import { signal } from "@preact/signals";

const MESSAGES = {
  blocked: "This browser blocks storage. You can play on, but nothing is kept once this tab closes.",
  full: "This browser's storage is full. You can play on, but new progress may be lost once this tab closes.",
  damaged: "Some saved data could not be read. It has not been erased, and the arcade carries on without it.",
  newer: "Some data was saved by a newer Tick Arcade and is left as it is. Reload to update.",
} as const;

/** Why a store is not using what the browser holds. `message` is written for the player. */
export interface StorageTrouble {
  readonly kind: keyof typeof MESSAGES;
  /** The store that met this kind of trouble first. */
  readonly key: string;
  readonly message: string;
}

/** The trouble so far, once for each kind: a blocked browser fails every store at every write. */
export const storageTroubles = signal<readonly StorageTrouble[]>([]);

/** Notes that a store has met trouble. */
export function reportTrouble(kind: StorageTrouble["kind"], key: string): void {
  const known = storageTroubles.peek();
  if (!known.some((trouble) => trouble.kind === kind))
    storageTroubles.value = [...known, { kind, key, message: MESSAGES[kind] }];
}
