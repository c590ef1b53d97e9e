import { Button, type Input, wholePixels } from "../engine/input.ts";
import { Word } from "../engine/layout.ts";
import { isFinal } from "../engine/phase.ts";
import type { World } from "../engine/world.ts";
import { answerPrompt } from "../systems/level-flow.ts";

/** Whether a step with these buttons would change anything: a prompt ignores all but Confirm. */
export function isLive(phase: World["phase"], buttons: number): boolean {
  return phase === "playing" || (!isFinal(phase) && (buttons & Button.Confirm) !== 0);
}

/** Advances a world by one step. `used` are the buttons that its game knows. */
export function tick(world: World, { buttons = 0, click }: Input, used: number): void {
  const { pool, phase, blueprint } = world;
  const { words } = world.state;
  const pixel = click && wholePixels(click);
  world.events.clear();
  if (!isLive(phase, buttons)) return;
  world.outcome = undefined;
  world.pressed = buttons & used & ~words[Word.held];
  words[Word.held] = buttons & used;
  if (phase !== "playing") {
    answerPrompt(world);
    return;
  }
  world.click = pixel ? { x: pixel.x * blueprint.subPixels, y: pixel.y * blueprint.subPixels } : undefined;
  words[Word.tick]++;
  for (const system of blueprint.systems) {
    system(world);
    if (pool.hasDead) pool.sweep();
  }
}
