import { createRecorder, type Game, type Input, type Replay } from "@tick-arcade/core";
import { freshCopy } from "../games.ts";

/** A run of equal inputs is one word: its buttons, whether it clicks, and in the rest its count. */
const BUTTONS = 511;
const CLICKED = 512;
const ONCE = 1024;
const LARGEST_WORD = 0xffff;
const RUNS_IN_A_PAGE = 2048;

/** An episode's inputs, as a snapshot holds them. */
export interface SavedInputs {
  /** Full pages of runs, which never change, and then those of the page in hand. */
  readonly pages: readonly Uint16Array[];
  /** The x and y of each click. */
  readonly clicks: readonly number[];
}

/**
 * An episode's inputs, in two bytes a step at most unless it clicks. A recorder would hash and save states as it
 * went, which few episodes are worth.
 */
export class EpisodeLog {
  private fullPages: Uint16Array[] = [];
  private readonly page = new Uint16Array(RUNS_IN_A_PAGE);
  private length = 0;
  private clicks: number[] = [];

  add({ buttons = 0, click }: Input): void {
    const { page } = this;
    const last = this.length > 0 ? page[this.length - 1] : CLICKED;
    if (!click && last % ONCE === buttons && last + ONCE <= LARGEST_WORD) {
      page[this.length - 1] += ONCE;
      return;
    }
    if (this.length === RUNS_IN_A_PAGE) {
      this.fullPages.push(page.slice());
      this.length = 0;
    }
    page[this.length++] = ONCE + buttons + (click ? CLICKED : 0);
    if (click) this.clicks.push(click.x, click.y);
  }

  save(): SavedInputs {
    return { pages: [...this.fullPages, this.page.slice(0, this.length)], clicks: this.clicks.slice() };
  }

  /** Goes back to what was saved, or to no inputs. */
  restore({ pages, clicks }: SavedInputs = { pages: [], clicks: [] }): void {
    const last = pages.at(-1) ?? [];
    this.fullPages = pages.slice(0, -1);
    this.page.set(last);
    this.length = last.length;
    this.clicks = clicks.slice();
  }

  /** Plays the inputs again, from the start of this game's run. */
  toReplay(game: Game): Replay {
    const recorder = createRecorder(freshCopy(game));
    const { pages, clicks } = this.save();
    let at = 0;
    for (const run of pages.flatMap((page) => [...page])) {
      const click = run & CLICKED ? { x: clicks[at++], y: clicks[at++] } : undefined;
      for (let left = run; left >= ONCE; left -= ONCE) recorder.step({ buttons: run & BUTTONS, click });
    }
    return recorder.toReplay();
  }
}
