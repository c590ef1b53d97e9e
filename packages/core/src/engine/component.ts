import { describeValue } from "./quote.ts";
import { type ReadRule, readDefault } from "./rule.ts";
import { nextSlot, sameInEveryCopy } from "./slots.ts";
import { refuseUnknown } from "./unknown-names.ts";

/** A bitecs entity id: the index into every store. Reused after a despawn, unlike the public `id`. */
export type Entity = number;

/**
 * One world's data for a component. Each field is a column of the state buffer, indexed by entity.
 * `spec` holds the constants that the entity's prefab gave, which are not state.
 */
export type Store<Field extends string, Spec> = Readonly<Record<Field, Int32Array>> & {
  readonly spec: Spec[];
};

/** A component with its constants filled in: one cell of a prefab's row. */
export interface Part {
  readonly component: Component;
  /** Under the default rules, if it depends on any. */
  readonly spec: unknown;
  readonly specFor?: (rule: ReadRule) => unknown;
}

/** A kind of data that entities can have. It holds none itself: ask a world with `world.get`. */
export interface Component<Field extends string = string, Spec = unknown> {
  readonly name: string;
  readonly fields: readonly Field[];
  /** Where each world keeps this component's store. */
  readonly index: number;
  /** This component as a part of a prefab, with the given constants. */
  with(spec: Spec): Part;
  /** The same, with constants that each world works out from its rules when it is built. */
  withRules(specFor: (rule: ReadRule) => Spec): Part;
}

/**
 * Defines a component. `fields` are its integer state, 0 at spawn. State hashes use the names, so
 * renaming a component or a field changes a game's rules version.
 */
export function defineComponent<Spec = void, Field extends string = never>(
  name: string,
  fields: readonly Field[] = [],
): Component<Field, Spec> {
  return checkedComponent(name, fields, (spec) => spec);
}

/** The names of a built-in component's constants. */
export interface Constants<Spec> {
  /** Numbers that reach the state, where a fraction would be cut off. */
  readonly whole?: readonly (keyof Spec & string)[];
  readonly others?: readonly (keyof Spec & string)[];
}

/**
 * Defines one of the engine's own components, which must be one thing to every copy of the engine. It refuses
 * constants other than those listed.
 */
export function builtInComponent<Spec = void, Field extends string = never>(
  name: string,
  fields: readonly Field[] = [],
  constants?: Constants<Spec>,
): Component<Field, Spec> {
  return sameInEveryCopy(name, () =>
    checkedComponent(name, fields, (spec) => (constants ? checkConstants(name, spec, constants) : spec)),
  );
}

function checkedComponent<Spec, Field extends string>(
  name: string,
  fields: readonly Field[],
  checked: (spec: Spec) => Spec,
): Component<Field, Spec> {
  const component: Component<Field, Spec> = {
    name,
    fields,
    index: nextSlot("component"),
    with: (spec) => ({ component, spec: checked(spec) }),
    withRules: (specFor) => ({
      ...component.with(specFor(readDefault)),
      specFor: (rule) => checked(specFor(rule)),
    }),
  };
  return component;
}

function checkConstants<Spec>(name: string, spec: Spec, { whole = [], others = [] }: Constants<Spec>): Spec {
  const title = name[0].toUpperCase() + name.slice(1);
  refuseUnknown(`${title} has no`, spec ?? {}, [...whole, ...others]);
  for (const constant of whole) requireWhole(`${title}'s ${constant}`, spec?.[constant]);
  return spec;
}

/** Throws a `RangeError` for a number that the state could not hold. Infinity passes, as "no limit". */
export function requireWhole(what: string, value: unknown): void {
  if (typeof value === "number" && Math.trunc(value) === value) return;
  const advice = Number.isFinite(value) ? "; for finer distances and speeds, set the game's subPixels" : "";
  throw new RangeError(`${what} must be a whole number, not ${describeValue(value)}${advice}`);
}

/** A part's constants under some rules. */
export function specOf({ spec, specFor }: Part, rule: ReadRule): unknown {
  return specFor ? specFor(rule) : spec;
}

/** A bare component is a part with no constants. */
export function asPart(given: Component | Part): Part {
  return "component" in given ? given : given.with(undefined);
}
