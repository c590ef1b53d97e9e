import type { Session } from "./session.ts";

/** A number that an author types. */
export interface NumberSetting {
  /** Tells its box from every other. */
  readonly box: string;
  readonly label: string;
  readonly range: readonly [min: number, max: number];
  /** Whether it may be a decimal. */
  readonly isDecimal?: boolean;
  /** Shown in an empty box, which then means 0. */
  readonly placeholder?: string;
  read(): number;
  /** Whether a value must wait for Enter, since it may be half typed and would cut something away. */
  waits?(value: number): boolean;
  write(value: number): void;
}

/** Takes what a box holds after a key, or once it is confirmed. A value that is not applied changes nothing. */
export function typeNumber(session: Session, setting: NumberSetting, value: number, isConfirmed: boolean) {
  const { box, range, isDecimal, read, waits, write } = setting;
  const isValid = (isDecimal || Number.isInteger(value)) && value >= range[0] && value <= range[1];
  // On the way to 100, the keys have already made 1 and 10.
  if (value !== read()) session.takeBackTyping(box);
  const outcome = !isValid ? "refused" : !isConfirmed && waits?.(value) ? "waiting" : "applied";
  if (outcome === "applied" && value !== read()) write(value);
  if (isConfirmed) session.endTyping();
  return outcome;
}
