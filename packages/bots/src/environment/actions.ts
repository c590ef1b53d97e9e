import { Button, type Game, type Input, manualOf, type Point } from "@tick-arcade/core";
import { worldOf } from "@tick-arcade/core/engine";
import { everything } from "../games.ts";
import type { Settings } from "./options.ts";
import type { ActionSpace } from "./spaces.ts";
import type { Viewport } from "./viewport.ts";

const { Left, Right, Up, Down, Jump, Fire, Dash, Retry } = Button;

/** An action holds at most one button of each group. */
const GROUPS = {
  all: [[Left, Right], [Up, Down], [Jump], [Fire], [Dash]],
  few: [[Left, Right, Up, Down], [Jump], [Fire, Dash]],
};

/** The clicks that an action may add to its buttons, numbered from 0. */
interface Clicks {
  readonly count: number;
  pointOf(click: number, game: Game): Point | undefined;
  nearest(point: Point): number;
}

/** A game's actions, and the input that each stands for. */
export class Actions {
  readonly space: ActionSpace;
  private readonly buttons: number[];
  private readonly clicks: Clicks;
  private readonly input: { -readonly [Field in keyof Input]: Input[Field] } = {
    buttons: 0,
    click: undefined,
  };

  constructor(game: Game, viewport: Viewport, set: Settings["actions"]) {
    const { buttons: used, pointer } = game.definition;
    const groups = GROUPS[set];
    // Retry undoes whatever else its tick does, so it is one action and combines with nothing.
    const retry = set === "all" ? used & Retry : 0;
    const buttons = [...buttonSets(groups, used), ...(retry ? [retry] : [])];
    const targets = pointer && set === "few" ? manualOf(game).clickTargets : [];
    const clicks = targets.length > 0 ? clicksOnKinds(targets) : clicksOnCells(viewport);
    this.buttons = buttons;
    this.clicks = clicks;
    this.space = {
      type: "discrete",
      n: buttons.length * (pointer ? 1 + clicks.count : 1),
      buttons: Object.freeze([...buttons]),
      actionOf({ buttons: held = 0, click }) {
        const index = buttons.indexOf(held & retry || plain(groups, held & used));
        return click && pointer ? index + buttons.length * (1 + clicks.nearest(click)) : index;
      },
    };
  }

  /** An action's input, in a record that the next call refills. */
  inputOf(action: number, game: Game): Input {
    const { buttons, input } = this;
    const click = Math.floor(action / buttons.length) - 1;
    input.buttons = buttons[action % buttons.length];
    input.click = click < 0 ? undefined : this.clicks.pointOf(click, game);
    return input;
  }
}

function clicksOnCells(viewport: Viewport): Clicks {
  return {
    count: viewport.rows * viewport.columns,
    pointOf: (cell) => viewport.middleOf(cell),
    nearest: ({ x, y }) => viewport.cellNear(x, y),
  };
}

/** One click, on the oldest thing of these kinds that is in play. */
function clicksOnKinds(kinds: readonly string[]): Clicks {
  return {
    count: 1,
    pointOf(_, game) {
      const world = worldOf(game);
      const target = world.query(everything).find((thing) => kinds.includes(world.kindOf(thing)));
      if (target === undefined) return undefined;
      const { width, height } = world.body.spec[target];
      const { subPixels } = game.definition;
      return {
        x: Math.floor((world.position.x[target] + width / 2) / subPixels),
        y: Math.floor((world.position.y[target] + height / 2) / subPixels),
      };
    },
    nearest: () => 0,
  };
}

function buttonSets(groups: readonly number[][], used: number): number[] {
  let sets = [0];
  for (const group of groups) {
    const choices = [0, ...group.filter((button) => button & used)];
    sets = choices.flatMap((button) => sets.map((set) => set | button));
  }
  return sets;
}

/** Opposite directions cancel. Of what is left in a group, the first stands. */
function plain(groups: readonly number[][], held: number): number {
  const left = [Left | Right, Up | Down].reduce(
    (set, both) => ((set & both) === both ? set ^ both : set),
    held,
  );
  return groups.reduce((set, group) => set | (group.find((button) => button & left) ?? 0), 0);
}
