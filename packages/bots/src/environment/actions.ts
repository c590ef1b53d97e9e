import { Button, type GameDefinition, type Input } from "@tick-arcade/core";
import type { ActionSpace, ObservationSpace } from "./spaces.ts";

/** An action holds at most one button of each group. */
const GROUPS = [
  [Button.Left, Button.Right],
  [Button.Up, Button.Down],
  [Button.Jump],
  [Button.Fire],
  [Button.Dash],
];

/** A game's actions, and the input that each stands for. */
export class Actions {
  readonly space: ActionSpace;
  private readonly buttons: number[];
  private readonly columns: number;
  private readonly cellSize: number;
  private readonly point = { x: 0, y: 0 };
  private readonly input: { -readonly [Field in keyof Input]: Input[Field] } = {
    buttons: 0,
    click: undefined,
  };

  constructor(definition: GameDefinition, { shape: [, rows, columns], cellSize }: ObservationSpace) {
    const buttons = buttonSets(definition.buttons);
    this.buttons = buttons;
    this.columns = columns;
    this.cellSize = cellSize;
    this.space = {
      type: "discrete",
      n: buttons.length * (definition.pointer ? 1 + rows * columns : 1),
      buttons: Object.freeze([...buttons]),
      actionOf({ buttons: held = 0, click }) {
        const set = buttons.indexOf(plain(held & definition.buttons));
        if (!click || !definition.pointer) return set;
        const along = (pixels: number, cells: number) =>
          Math.max(0, Math.min(Math.floor(pixels / cellSize), cells - 1));
        return set + buttons.length * (1 + along(click.y, rows) * columns + along(click.x, columns));
      },
    };
  }

  /** An action's input, in a record that the next call refills. */
  inputOf(action: number): Input {
    const { buttons, columns, cellSize, input, point } = this;
    const cell = Math.floor(action / buttons.length) - 1;
    input.buttons = buttons[action % buttons.length];
    input.click = cell < 0 ? undefined : point;
    if (cell >= 0) {
      point.x = Math.floor(((cell % columns) + 0.5) * cellSize);
      point.y = Math.floor((Math.floor(cell / columns) + 0.5) * cellSize);
    }
    return input;
  }
}

/** Retry undoes whatever else its tick does, so it is one action and combines with nothing. */
function buttonSets(used: number): number[] {
  let sets = [0];
  for (const group of GROUPS) {
    const choices = [0, ...group.filter((button) => button & used)];
    sets = choices.flatMap((button) => sets.map((set) => set | button));
  }
  return used & Button.Retry ? [...sets, Button.Retry] : sets;
}

function plain(held: number): number {
  if (held & Button.Retry) return Button.Retry;
  return GROUPS.reduce((set, group) => {
    const down = group.filter((button) => button & held);
    return down.length === 1 ? set | down[0] : set;
  }, 0);
}
