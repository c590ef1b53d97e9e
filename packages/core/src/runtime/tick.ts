import { Button, type Input, type Point, wholePixels } from "../engine/input.ts";
import { Word } from "../engine/layout.ts";
import { isFinal } from "../engine/phase.ts";
import type { World } from "../engine/world.ts";
import { answerPrompt } from "../systems/level-flow.ts";
import { isDown } from "../systems/players.ts";

/** Whether a step with these buttons would change anything: a prompt ignores all but Confirm. */
export function isLive(phase: World["phase"], buttons: number): boolean {
  return phase === "playing" || (!isFinal(phase) && (buttons & Button.Confirm) !== 0);
}

/** Every button that anyone holds. */
export function anyButtons(inputs: readonly (Input | undefined)[]): number {
  let buttons = 0;
  for (const input of inputs) buttons |= input?.buttons ?? 0;
  return buttons;
}

/**
 * Advances a world of one player by one step. `used` are the buttons that its game knows. `tickTogether` could do
 * this too, but would make Peach 4% slower.
 */
export function tick(world: World, { buttons = 0, click }: Input, used: number): void {
  const place = click && inSubPixels(world, click);
  if (!begin(world, buttons)) return;
  world.press(buttons & used, place);
  if (!advance(world)) return;
  const { pool, systems } = world;
  for (let place = 0; place < systems.length; place++) {
    const system = systems[place];
    system(world);
    if (pool.stale) pool.sweep();
  }
}

/** The same with several players, each with an input. Anyone can answer a prompt. */
export function tickTogether(world: World, inputs: readonly (Input | undefined)[], used: number): void {
  const { pool, playerCount } = world;
  for (const input of inputs) if (input?.click) wholePixels(input.click);
  if (!begin(world, anyButtons(inputs))) return;
  for (let seat = playerCount - 1; seat >= 0; seat--) {
    const input = isDown(world, world.players[seat]) ? undefined : inputs[seat];
    world.sit(seat);
    world.press((input?.buttons ?? 0) & used, input?.click && inSubPixels(world, input.click));
  }
  if (!advance(world)) return;
  const { systems } = world;
  for (let place = 0; place < systems.length; place++) {
    const system = systems[place];
    const turns = world.blueprint.systems[place].perPlayer ? playerCount : 1;
    for (let seat = 0; seat < turns; seat++) {
      world.sit(seat);
      system(world);
      if (pool.stale) pool.sweep();
    }
  }
  world.sit(0);
}

/** Tells whether the step has more to do. */
function begin(world: World, buttons: number): boolean {
  world.events.clear();
  if (!world.isPlaying && !isLive(world.phase, buttons)) return false;
  world.outcome = undefined;
  const { words } = world.state;
  if (words[Word.frozen] === 0 || !world.isPlaying) return true;
  // The buttons are not read, so one that goes down now is a fresh press when play goes on.
  words[Word.frozen]--;
  words[Word.tick]++;
  return false;
}

/** Counts a playing tick, or else answers the prompt. Tells whether the systems should run. */
function advance(world: World): boolean {
  if (!world.isPlaying) {
    answerPrompt(world);
    return false;
  }
  world.state.words[Word.tick]++;
  return true;
}

function inSubPixels({ blueprint }: World, click: Point): Point {
  const { x, y } = wholePixels(click);
  return { x: x * blueprint.subPixels, y: y * blueprint.subPixels };
}
