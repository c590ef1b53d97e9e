import * as v from "valibot";

/** A seat holds a secret, so its name lacks the prefix of what goes into backups. */
const PREFIX = "tick-arcade-seat:";
/** The browser keeps so many, since each holds a whole run. */
const MOST_SEATS = 4;

const Entry = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.literal(1),
    /** What the room's `keep` gave. */
    kept: v.string(),
    keptAt: v.number(),
    /** Whether a tab sits in it, or died there without a word. */
    isHeld: v.boolean(),
  }),
);

/** A browser that stores nothing can still play. It only cannot return to its seat. */
function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function storedSeats(keyStart: string) {
  const entries = attempt(() => Object.entries(localStorage)) ?? [];
  return entries
    .flatMap(([key, text]) => {
      const entry = key.startsWith(keyStart) ? v.safeParse(Entry, text) : undefined;
      return entry?.success ? { ...entry.output, key } : [];
    })
    .sort((a, b) => b.keptAt - a.keptAt);
}

/** Makes a seat the one that this tab takes at a reload. */
export function keepForTab(room: string, kept: string): void {
  attempt(() => sessionStorage.setItem(PREFIX + room, kept));
}

/** Keeps a seat for this tab, and for a later one in case this is closed. */
export function keepSeat(room: string, seat: number, kept: string, isHeld: boolean): void {
  keepForTab(room, kept);
  const key = `${PREFIX}${room}:${seat}`;
  const others = storedSeats(PREFIX).filter((other) => other.key !== key);
  for (const old of others.slice(MOST_SEATS - 1)) localStorage.removeItem(old.key);
  attempt(() => localStorage.setItem(key, JSON.stringify({ version: 1, kept, keptAt: Date.now(), isHeld })));
}

/** The seat that this tab takes unasked: its own, or one that a closed tab has left. */
export function seatToTake(room: string): string | undefined {
  const own = attempt(() => sessionStorage.getItem(PREFIX + room));
  return own ?? storedSeats(PREFIX + room).find(({ isHeld }) => !isHeld)?.kept;
}

/** This browser's seats in a room, whichever tab has them, each with its number. */
export function seatsIn(room: string): { seat: 0 | 1; kept: string }[] {
  return storedSeats(PREFIX + room).map(({ key, kept }) => ({ seat: key.endsWith("0") ? 0 : 1, kept }));
}
