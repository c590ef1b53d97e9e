import type { ArcadeOptions } from "./api.d.ts";
import { ATTRIBUTES, attributeFor } from "./attributes.ts";

/** The attributes that are on or off. */
export const FLAGS = ["autoplay", "muted"] as const;
/** The attributes whose property reads and writes their text. */
export const VALUES = ["level", "seed", "rules", "rulesVersion", "players", "partner"] as const;

/** An attribute as its option. Bad text is given as it stands, since the element shows what is wrong with it. */
export function readProperty(element: Element, name: keyof ArcadeOptions): unknown {
  const text = element.getAttribute(attributeFor(name));
  try {
    return text === null ? undefined : ATTRIBUTES[attributeFor(name)](text.trim())[name];
  } catch {
    return text;
  }
}

/** Writes an option to its attribute. Frameworks clear a property with null or with empty text. */
export function writeProperty(element: Element, name: keyof ArcadeOptions, value: unknown): void {
  const isRules = name === "rules" && typeof value === "object" && value !== null;
  const text = isRules
    ? Object.entries(value)
        .map((pair) => pair.join("="))
        .join(" ")
    : String(value ?? "");
  if (text === "") element.removeAttribute(attributeFor(name));
  else element.setAttribute(attributeFor(name), text);
}

/** Gives a class of element a property for each of those attributes. */
export function reflectAttributes(prototype: Element): void {
  for (const name of VALUES) {
    Object.defineProperty(prototype, name, {
      get() {
        return readProperty(this, name);
      },
      set(value) {
        writeProperty(this, name, value);
      },
    });
  }
  for (const name of FLAGS) {
    Object.defineProperty(prototype, name, {
      get() {
        return this.hasAttribute(name);
      },
      // A framework gives a bare attribute to its property as empty text.
      set(value) {
        this.toggleAttribute(name, value === "" || Boolean(value));
      },
    });
  }
}
