import type { Component } from "./component.ts";

/** A question that each world keeps the answer to: which live entities have all these components? */
export interface Query {
  readonly components: readonly Component[];
  /** Where each world keeps the answer. */
  readonly index: number;
}

let defined = 0;

/** Defines a query. Do it once, at module level, and run it with `world.query`. */
export function defineQuery(...components: Component[]): Query {
  return { components, index: defined++ };
}
