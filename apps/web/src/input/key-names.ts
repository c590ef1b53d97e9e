/** Keys that do the same on either side of the keyboard. */
const EITHER_SIDE = /^(Shift|Alt)(Left|Right)$/;

const LABELS: Record<string, string | undefined> = {
  ControlLeft: "Left Ctrl",
  ControlRight: "Right Ctrl",
  Escape: "Esc",
  Backquote: "`",
  Backslash: "\\",
  BracketLeft: "[",
  BracketRight: "]",
  Comma: ",",
  Equal: "=",
  Minus: "-",
  Period: ".",
  Quote: "'",
  Semicolon: ";",
  Slash: "/",
};

/** What is printed on the player's own keys, where the browser tells. */
let layout: ReadonlyMap<string, string> | undefined;

/** Asks the browser for the keyboard's layout, so that `KeyW` reads "Z" on a French one. */
export async function learnKeyboardLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<typeof layout> } };
  layout = await keyboard?.getLayoutMap?.().catch(() => undefined);
}

/** The name under which a physical key (`KeyboardEvent.code`) is bound. */
export function keyName(code: string): string {
  return code.replace(EITHER_SIDE, "$1");
}

/** What to call a key in front of the player. */
export function keyLabel(name: string): string {
  const printed = name.startsWith("Digit") ? undefined : layout?.get(name)?.toUpperCase();
  return (
    printed ?? LABELS[name] ?? name.replace(/^(Key|Digit|Arrow)/, "").replace(/([a-z])([A-Z\d])/g, "$1 $2")
  );
}
