import type { KeyEvent, TerminalEvent } from "./events.ts";

const ESC = "\x1b";
const FOCUS_LOST = `${ESC}[O`;
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
/** A control sequence or an application-mode key; the final letter is missing while it is incomplete. */
const SEQUENCE = new RegExp(`^${ESC}[[O]([0-?]*)[ -/]*([@-~]?)`);
/** The Escape key, or Alt with a key that could also begin a sequence. */
const UNFINISHED_KEY = new RegExp(`^${ESC}[[O${ESC}]?$`);

const BY_LETTER: Readonly<Record<string, string>> = { A: "up", B: "down", C: "right", D: "left" };
// biome-ignore format: a table
const BY_CODE: Readonly<Record<number, string>> = {
  8: "backspace", 9: "tab", 10: "enter", 13: "enter", 27: "escape", 32: "space", 127: "backspace",
  57414: "enter", 57417: "left", 57418: "right", 57419: "up", 57420: "down",
  57441: "shift", 57442: "ctrl", 57443: "alt", 57447: "shift", 57448: "ctrl", 57449: "alt",
};
/** The kitty keyboard protocol numbers its other function keys in this private range. */
const FUNCTION_KEYS = [57344, 63743];
const ACTIONS = ["press", "repeat", "release"] as const;
const Modifier = { shift: 1, alt: 2, ctrl: 4 };
const REPORTS_EVENT_TYPES = 2;
/** The bits of a mouse report that are not Shift, Alt or Ctrl. They are all 0 for the left button. */
const MOUSE_BUTTON_BITS = ~0b11100;
const LAST_CODE_POINT = 0x10ffff;
/** Keys that are known by what they type, even where a layout needs Shift for it. No US key types one with Shift. */
const KNOWN_BY_TEXT = /^[\d.,/-]$/;

/** Turns what a terminal sends into events: plain keys, kitty's keys, SGR mouse reports, focus and paste. */
export class Decoder {
  private pending = "";
  /** What each held key went down as, by its code. Shift may be let go before the key is. */
  private readonly heldAs = new Map<number, string>();

  /** The events that are complete once `chunk` has come. */
  read(chunk: string): TerminalEvent[] {
    const events: TerminalEvent[] = [];
    this.pending += chunk;
    for (let length = this.next(events); length > 0; length = this.next(events)) {
      this.pending = this.pending.slice(length);
    }
    return events;
  }

  /** Call when nothing has come for a moment: an escape character that begins nothing is the Escape key. */
  flush(): TerminalEvent[] {
    if (!UNFINISHED_KEY.test(this.pending)) return [];
    const [, char] = this.pending;
    this.pending = "";
    return [char ? withAlt(plainKey(char)) : plainKey(ESC)];
  }

  /** Decodes the head of `pending`, and gives its length; 0 if it is incomplete. */
  private next(events: TerminalEvent[], pending = this.pending): number {
    if (pending === "" || pending === ESC) return 0;
    if (pending.startsWith(PASTE_START)) {
      const end = pending.indexOf(PASTE_END);
      if (end >= 0) events.push({ type: "paste", text: pending.slice(PASTE_START.length, end) });
      return end < 0 ? 0 : end + PASTE_END.length;
    }
    const sequence = SEQUENCE.exec(pending);
    if (!sequence && pending.startsWith(ESC)) {
      // Most terminals send Alt as an escape character before the key.
      const after: TerminalEvent[] = [];
      const length = this.next(after, pending.slice(1));
      events.push(...after.map((event) => (event.type === "key" ? withAlt(event) : event)));
      return length && length + 1;
    }
    if (!sequence) {
      const [char] = pending;
      events.push(plainKey(char));
      return char.length;
    }
    const [whole, parameters, final] = sequence;
    if (final === "" && whole === pending) return 0;
    const event =
      whole === FOCUS_LOST ? ({ type: "blur" } as const) : fromSequence(parameters, final, this.heldAs);
    if (event) events.push(event);
    return whole.length;
  }
}

function plainKey(char: string): KeyEvent {
  const code = char.charCodeAt(0);
  const isControl = /\p{Cc}/u.test(char);
  const withCtrl = `ctrl+${code === 0 ? "space" : String.fromCharCode(code + 96)}`;
  const key = BY_CODE[code] ?? (isControl ? withCtrl : char.toLowerCase());
  return { type: "key", key, action: "press", text: isControl ? "" : char };
}

function withAlt(event: KeyEvent): KeyEvent {
  return { ...event, key: `alt+${event.key}`, text: "" };
}

function fromSequence(
  parameters: string,
  final: string,
  heldAs: Map<number, string>,
): TerminalEvent | undefined {
  const fields = parameters
    .replace(/^[<?]/, "")
    .split(";")
    .map((field) => field.split(":").map(Number));
  if (parameters.startsWith("<")) {
    const [button, column, row] = fields.flat();
    const isClick = final === "M" && (button & MOUSE_BUTTON_BITS) === 0 && column > 0 && row > 0;
    return isClick ? { type: "click", column: column - 1, row: row - 1 } : undefined;
  }
  if (parameters.startsWith("?")) {
    if (final === "c") return { type: "identifies-itself" };
    return final === "u" && fields[0][0] & REPORTS_EVENT_TYPES ? { type: "reports-releases" } : undefined;
  }
  return final === "u" || final in BY_LETTER ? fullKey(fields, heldAs, BY_LETTER[final]) : undefined;
}

/** `code:shifted:base ; modifiers:action ; text`, of which an old terminal's arrows use a part. */
function fullKey(
  [[code, shifted, base], [modifiers = 1, type = 1] = [], typed]: number[][],
  heldAs: Map<number, string>,
  name?: string,
): KeyEvent {
  const held = Math.max(modifiers - 1, 0);
  const action = ACTIONS[type - 1] ?? "press";
  // The base is the key in the same place on a US keyboard, so WASD works under a Cyrillic layout too.
  const place = code > 127 && base ? base : code;
  const withShift = held & Modifier.shift ? charOf(shifted ?? typed?.[0]) : "";
  if (action === "press") heldAs.set(code, KNOWN_BY_TEXT.test(withShift) ? withShift : charOf(place));
  const key = name ?? BY_CODE[code] ?? heldAs.get(code) ?? charOf(place);
  const prefix = (held & Modifier.alt ? "alt+" : "") + (held & Modifier.ctrl ? "ctrl+" : "");
  if (prefix && !(key in Modifier) && action !== "release") {
    return { type: "key", key: prefix + key, action, text: typed?.map(charOf).join("") ?? "" };
  }
  const codes = typed ?? (name ? [] : [(held & Modifier.shift && shifted) || code]);
  return { type: "key", key, action, text: action === "release" ? "" : codes.map(charOf).join("") };
}

function charOf(code: number): string {
  const isFunctionKey = code >= FUNCTION_KEYS[0] && code <= FUNCTION_KEYS[1];
  if (isFunctionKey || !(code > 0 && code <= LAST_CODE_POINT)) return "";
  return String.fromCodePoint(code).replace(/\p{Cc}/u, "");
}
