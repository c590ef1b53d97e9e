import { signal } from "@preact/signals";
import * as v from "valibot";
import { type Format, seal, unseal } from "./envelope.ts";
import { askToPersist } from "./persistence.ts";
import { openSlot } from "./slot.ts";
import { reportTrouble } from "./trouble.ts";

/** What `defineStore` needs to know about one kind of stored data. */
export interface StoreOptions<T> extends Format<T> {
  readonly key: string;
  /** The value while nothing usable is stored. */
  readonly fallback: NoInfer<T>;
  /** Joins a backup's value to this browser's, losing neither. Without it, a backup only fills an empty store. */
  readonly merge?: (here: NoInfer<T>, restored: NoInfer<T>) => NoInfer<T>;
  /** Whether the browser should ask before closing on a value that it could not store. */
  readonly asksBeforeClosing?: boolean;
}

/** A versioned JSON value that outlives the page where the browser allows, and works on where it does not. */
export interface Store<T> {
  /** The current value: the same object until it changes. A component or effect that reads it follows it. */
  read(): T;
  /** Stores and returns `change` of the latest value, whichever tab wrote it. Throws if the schema refuses it. */
  update(change: (current: T) => T): T;
  /** Whether the browser holds the value, so that it will outlive the page. */
  isKept(): boolean;
  /** Goes back to the fallback. */
  clear(): void;
}

/** A store as backups see it: as the text that the browser holds, or would if it could. */
export interface StoreText {
  /** Null if there is nothing in the store. */
  text(): string | null;
  /** Adds a backup's text, and says how that went. */
  restore(text: string): "kept" | "no-storage" | "damaged" | "newer";
}

/** Every store that this page has defined so far, by key. */
export const definedStores = new Map<string, StoreText>();

/** Defines a store. The browser's storage is not touched until the first use. */
export function defineStore<T>(options: StoreOptions<T>): Store<T> {
  const { key, schema } = options;
  const slot = openSlot(key);
  /** Counts the changes, here and in other tabs. */
  const changes = signal(0);
  const fallback = () => structuredClone(options.fallback);

  let value = fallback();
  /** The stored text that `value` grew from. */
  let source: string | null = null;
  /** The stored text must stay as it is: it is newer, or damaged and not yet set aside. */
  let keepStored = false;
  /** `value` holds changes that the browser does not. */
  let unsaved = false;

  function load(text: string | null): void {
    const opened = text === null ? { value: fallback() } : unseal(options, text);
    source = text;
    keepStored = typeof opened === "string";
    value = typeof opened === "string" ? fallback() : opened.value;
    if (opened === "damaged" && text !== null && slot.setAside(text)) load(null);
    if (typeof opened === "string") reportTrouble(opened, key);
  }

  /** The browser is asked each time, since word of another tab's change comes late. */
  function latest(): T {
    const text = slot.get();
    if (text !== undefined && text !== source && !unsaved) load(text);
    return value;
  }

  function save(next: T, text: string | null): T {
    value = next;
    // Text other than `source` was written by another tab while this one had unsaved changes.
    unsaved = keepStored || slot.get() !== source || !slot.set(text);
    if (!unsaved) {
      source = text;
      askToPersist();
    } else if (options.asksBeforeClosing) globalThis.addEventListener?.("beforeunload", saveOrAsk);
    noteChange();
    return next;
  }

  /** Room may have been made since the last try. */
  function saveOrAsk(event: Event): void {
    if (unsaved) save(value, seal(options, value));
    if (unsaved) event.preventDefault();
  }

  function noteChange(): void {
    changes.value = changes.peek() + 1;
  }

  globalThis.addEventListener?.("storage", (event) => slot.isChangedBy(event) && noteChange());
  // A page that Back brings out of the browser's cache has heard nothing meanwhile.
  globalThis.addEventListener?.("pageshow", ({ persisted }) => persisted && noteChange());

  const store: Store<T> = {
    read() {
      changes.value;
      return latest();
    },
    isKept() {
      changes.value;
      return !unsaved;
    },
    update(change) {
      // Checked now, since one bad entry would make the next visit set the whole store aside.
      const checked = v.safeParse(schema, change(latest()));
      if (!checked.success) throw new TypeError(`Cannot store "${key}": ${v.summarize(checked.issues)}`);
      return save(checked.output, seal(options, checked.output));
    },
    clear() {
      latest();
      save(fallback(), null);
    },
  };
  definedStores.set(key, {
    text() {
      latest();
      return unsaved ? seal(options, value) : source;
    },
    restore(text) {
      const opened = unseal(options, text);
      if (typeof opened === "string") return opened;
      const { merge = (here) => here } = options;
      store.update((here) => (source === null && !unsaved ? opened.value : merge(here, opened.value)));
      return unsaved ? "no-storage" : "kept";
    },
  });
  return store;
}
