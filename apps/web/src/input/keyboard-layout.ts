import { signal } from "@preact/signals";

/** What is printed on keys, by their place (`KeyboardEvent.code`). */
export type Legends = Record<string, string>;

/** Places whose letters differ together, so that one press tells of them all. */
const FAMILIES: readonly Legends[] = [
  { KeyZ: "Z", KeyY: "Y", KeyQ: "Q", KeyA: "A", KeyW: "W" },
  { KeyZ: "Y", KeyY: "Z", KeyQ: "Q", KeyA: "A", KeyW: "W" },
  { KeyZ: "W", KeyY: "Y", KeyQ: "A", KeyA: "Q", KeyW: "Z" },
];
const WRITES = /^(Key.|Back(quote|slash)|Bracket.*|Comma|Equal|Minus|Period|Quote|Semicolon|Slash|Intl.*)$/;

/** What is known of the keyboard so far. */
export const legends = signal<Legends>({});

/** What is printed on a key, if that is known. */
export const printedOn = (code: string): string | undefined => legends.value[code];

/** Whether a key can only be named by what a US keyboard has in its place. */
export const isGuessed = (code: string) => WRITES.test(code) && !printedOn(code);

/** Adds to what is known of the keyboard. */
export function learnLegends(more: Legends): void {
  const known = legends.peek();
  if (Object.entries(more).some(([code, legend]) => known[code] !== legend))
    legends.value = { ...known, ...more };
}

/** What one press tells: its own key, and all that the common layouts with that key agree on. */
export function legendsFrom(code: string, key: string): Legends {
  const legend = key.toUpperCase();
  const fitting = FAMILIES.filter((family) => family[code] === legend);
  const agreed = Object.entries(fitting[0] ?? {}).filter(([place, letter]) =>
    fitting.every((family) => family[place] === letter),
  );
  return { ...Object.fromEntries(agreed), [code]: legend };
}

function onKeyDown({ code, key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
  const isPlain = !shiftKey && !altKey && !ctrlKey && !metaKey && key.length === 1;
  if (isPlain && WRITES.test(code) && printedOn(code) !== key.toUpperCase())
    learnLegends(legendsFrom(code, key));
}

/** Learns the keyboard from the keys that are pressed, for Firefox and Safari, which do not tell its layout. */
export function watchLegends(signal?: AbortSignal): void {
  addEventListener("keydown", onKeyDown, { capture: true, passive: true, signal });
}

/** Asks the browser for the keyboard's layout, so that `KeyW` reads "Z" on a French one. */
export async function learnKeyboardLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Map<string, string>> } };
  const layout = await keyboard?.getLayoutMap?.().catch(() => undefined);
  learnLegends(Object.fromEntries([...(layout ?? [])].map(([code, key]) => [code, key.toUpperCase()])));
}
