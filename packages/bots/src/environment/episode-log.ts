import { createRecorder, type Game, type Input, type Replay } from "@tick-arcade/core";
import { freshCopy } from "../games.ts";

/** Stands beside the buttons of a run that has a click. */
const CLICKED = 1 << 16;
const RUN_LENGTH = 4;

/** An episode's inputs. A recorder would hash and save states as it went, which few episodes are worth. */
export class EpisodeLog {
  /** For each run of equal inputs: its count, its buttons, and the x and y of its click. */
  runs: number[] = [];

  add({ buttons = 0, click }: Input): void {
    const { runs } = this;
    const last = runs.length - RUN_LENGTH;
    if (click) runs.push(1, buttons | CLICKED, click.x, click.y);
    else if (last >= 0 && runs[last + 1] === buttons) runs[last]++;
    else runs.push(1, buttons, 0, 0);
  }

  /** Plays the inputs again, from the start of this game's run. */
  toReplay(game: Game): Replay {
    const recorder = createRecorder(freshCopy(game));
    for (let run = 0; run < this.runs.length; run += RUN_LENGTH) {
      const [count, buttons, x, y] = this.runs.slice(run, run + RUN_LENGTH);
      const input = buttons & CLICKED ? { buttons: buttons ^ CLICKED, click: { x, y } } : { buttons };
      for (let step = 0; step < count; step++) recorder.step(input);
    }
    return recorder.toReplay();
  }
}
