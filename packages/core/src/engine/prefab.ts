import type { Component, Entity, Part } from "./component.ts";
import type { RuleValues } from "./rule.ts";
import { refuseUnknown } from "./unknown-names.ts";
import type { World } from "./world.ts";

/** One of the four directions. */
export type Heading = "left" | "right" | "up" | "down";

/** An entity as front ends see it, in pixels of the game's view, with y up. */
export interface EntityView {
  /** Never reused within a run. */
  id: number;
  kind: string;
  /** Tells apart the looks of one kind, such as a star's colour; otherwise empty. */
  variant: string;
  /** What it is doing, such as "walk" or "dead". */
  state: string;
  /** The bottom-left corner. */
  x: number;
  y: number;
  width: number;
  height: number;
  /** 1 for right, -1 for left. */
  facing: number;
  heading: Heading;
  /** Pixels a tick. */
  vx: number;
  vy: number;
  /** Ticks left in its state, such as a fuse; 0 when nothing is counting down. */
  timer: number;
  /** Which player it is, from 0; or -1. */
  player: number;
}

const TAGS = ["player", "enemy", "hazard", "goal", "pickup", "checkpoint", "platform", "spring"] as const;

/** What a kind is to the player. Bots, editors and help pages go by these, and never by names. */
export type Tag = (typeof TAGS)[number];

/** A line for the help page, or how to word it from the rules in force. */
export type Help = string | { word(rules: RuleValues): string }["word"];

/** A row of a game's table of things. */
export interface Kind {
  readonly name: string;
  /** Tells apart rows of one name, such as a star's colours. */
  readonly variant?: string;
  /** Its character in level files, if levels place it. */
  readonly char?: string;
  /** What to call it; the name by default. */
  readonly label?: string;
  readonly tags?: readonly Tag[];
  /** The components that it is spawned with. */
  readonly parts: readonly (Part | readonly Part[])[];
  readonly help?: Help;
  /** Whether a level has exactly one. A player always is. */
  readonly unique?: boolean;
  /** The most entities that each one in a level can have in play besides itself. */
  readonly spawns?: number;
  /** Centres it across its cell in `gridLevels`, at this height. By default it starts at the bottom left. */
  readonly align?: "bottom" | "middle" | "top";
  readonly describe?: Describe;
}

/** A kind, ready to spawn. */
export interface Prefab extends Pick<Kind, "char" | "help" | "unique" | "spawns" | "align"> {
  /** Unique within a game. */
  readonly name: string;
  readonly kind: string;
  readonly variant: string;
  readonly label: string;
  readonly tags: readonly Tag[];
  readonly parts: readonly Part[];
  readonly describe: Describe | undefined;
}

/** Fills in what only the game knows of an entity's view. It must not change the world. */
export type Describe = (world: World, entity: Entity, view: EntityView) => void;

/** Makes a row ready to spawn. */
export function defineKind(row: Kind): Prefab {
  checkRow(row);
  const { name: kind, variant = "", tags = [], parts, describe, ...rest } = row;
  const name = variant ? `${kind}:${variant}` : kind;
  return { ...rest, name, kind, variant, label: rest.label ?? name, tags, parts: parts.flat(), describe };
}

/** `defineKind`, with the name and the parts first. */
export function definePrefab(
  name: string,
  parts: Kind["parts"],
  rest: Omit<Kind, "name" | "parts"> = {},
): Prefab {
  return defineKind({ ...rest, name, parts });
}

/** The part that gives a prefab this component, if one does. */
export function partOf({ parts }: Pick<Prefab, "parts">, component: Component): Part | undefined {
  return parts.find((part) => part.component === component);
}

/** A spread of a row from `defineKind` has `kind` too. */
const ROW_FIELDS = "name variant char label tags parts help unique spawns align describe kind".split(" ");

/** Refuses the slips that types would catch. */
export function checkRow(row: Kind | Prefab): void {
  const kind = `the kind ${JSON.stringify(String(row?.name))}`;
  if (typeof row?.name !== "string" || !Array.isArray(row.parts)) {
    throw new TypeError(`${kind} needs a name and a list of parts`);
  }
  refuseUnknown(`${kind} cannot have`, row, ROW_FIELDS);
  const { tags = [], parts } = row;
  if (!Array.isArray(tags)) throw new TypeError(`the tags of ${kind} must be a list`);
  refuseUnknown(`${kind} cannot have the tag`, Object.fromEntries(tags.map((tag) => [tag, true])), TAGS);
  const place = parts.flat().findIndex((part) => !part?.component);
  if (place >= 0) {
    throw new TypeError(
      `entry ${place + 1} in the parts of ${kind} is no part; expected one such as Component.with() or onTouch(hurt)`,
    );
  }
}
