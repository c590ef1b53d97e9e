/** The weight of each new measure of the lead. */
const SMOOTHING = 0.1;
/** A side that is this far ahead would stand still, were it not for `MOST_CHANGE`: 20 ms makes 1%. */
const STANDSTILL_MS = 2000;
const MOST_CHANGE = 0.04;

/**
 * Keeps two sides level. Each measures how far it is past the inputs that reach it. The network's delay is in both
 * measures alike, so half of their difference is how far one side truly runs ahead.
 */
export class Pace {
  /** In milliseconds. */
  lead = 0;
  #theirLead = 0;

  measure(lead: number, theirLead: number): void {
    this.lead += SMOOTHING * (lead - this.lead);
    this.#theirLead = theirLead;
  }

  /** How fast this side's clock should run. */
  get speed(): number {
    const aheadMs = (this.lead - this.#theirLead) / 2;
    return 1 - Math.max(-MOST_CHANGE, Math.min(aheadMs / STANDSTILL_MS, MOST_CHANGE));
  }
}
