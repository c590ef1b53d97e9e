import { Button, type EntityView, type InputLatch } from "@tick-arcade/core";
import type { Feel } from "../graphics/look.ts";
import { DIRECTIONS } from "./bindings.ts";

/** Longer than the gap between a held key's repeats, once they have begun. */
const REPEAT_SECONDS = 0.1;
/** A direction pressed this lately may still be held, its repeats not having begun. */
const LATELY_SECONDS = 0.35;
/** How long a jump takes to show in the player's state. */
const TAKE_OFF_SECONDS = 0.2;
const SIDEWAYS = Button.Left | Button.Right;

/** What the timing needs to know of the player. */
export type Motion = Pick<EntityView, "state" | "vx" | "vy">;

/**
 * Guesses when keys are let go, for a terminal that reports only presses. Such a terminal repeats the last
 * key pressed and no other, so a direction is carried through whatever interrupts it: a jump until landing.
 * It counts ticks and not time, so that a tap goes as far on any machine.
 */
export class TimedKeys {
  private readonly latch: InputLatch;
  private readonly feel: Feel;
  private readonly ticksPerSecond: number;
  /** The tick at which each held button is let go. */
  private readonly deadlines = new Map<number, number>();
  private readonly pressedAt = new Map<number, number>();
  private now = 0;
  private direction = 0;
  private untilLanding = false;
  private inAir = false;

  constructor(latch: InputLatch, feel: Feel, ticksPerSecond: number) {
    this.latch = latch;
    this.feel = feel;
    this.ticksPerSecond = ticksPerSecond;
  }

  /** A key was pressed, or repeated: there is no telling which. */
  press(button: number): void {
    const isDirection = button & DIRECTIONS && !this.feel.holdSeconds?.[button];
    // There is no letting go of Jump, so Down cuts a jump short.
    if (button === Button.Down && !isDirection) this.stop(Button.Jump);
    if (!isDirection) this.act(button);
    else if (this.keepsGoing) this.steer(button);
    else this.walk(button);
    this.pressedAt.set(button, this.now);
    if (isDirection) this.direction = button;
  }

  /** Lets go of the directions, or of other buttons too. */
  stop(buttons = DIRECTIONS): void {
    for (const button of this.deadlines.keys()) if (button & buttons) this.release(button);
    if (buttons & this.direction) this.direction = 0;
  }

  /** Call after each tick, with how the player is moving if that is known. */
  tick(player?: Motion): void {
    this.now++;
    const canJump = this.pressedAt.has(Button.Jump) || player?.state === "fall";
    this.inAir =
      canJump && player !== undefined && (player.vy !== 0 || ["jump", "fall"].includes(player.state));
    const hasTurned = (this.direction & SIDEWAYS ? player?.vx : player?.vy) && !(player?.vx && player.vy);
    if (this.keepsGoing && hasTurned) this.stop(DIRECTIONS & ~this.direction);
    for (const [button, deadline] of this.deadlines) {
      const isCarried = button === this.direction && this.untilLanding && this.isJumping;
      if (this.now >= deadline && !isCarried) this.release(button);
    }
  }

  private get keepsGoing(): boolean {
    return this.feel.tapSeconds === Number.POSITIVE_INFINITY;
  }

  private get isJumping(): boolean {
    return this.inAir || this.within(Button.Jump, TAKE_OFF_SECONDS);
  }

  /** The way that the player is going stays held until the new one opens, so a turn can be asked for early. */
  private steer(button: number): void {
    const axis = button & SIDEWAYS ? SIDEWAYS : DIRECTIONS & ~SIDEWAYS;
    const takesBackTurn = this.deadlines.has(button) && button !== this.direction;
    this.stop((takesBackTurn ? DIRECTIONS : axis) & ~button);
    this.hold(button, this.feel.tapSeconds);
  }

  private walk(button: number): void {
    const brakes = this.isJumping && button !== this.direction && this.deadlines.has(this.direction);
    // Once repeats flow, their end shows the release, in the air too.
    const repeats = this.within(button, REPEAT_SECONDS);
    this.stop(DIRECTIONS & ~button);
    this.untilLanding = this.isJumping && !repeats;
    if (!brakes) this.hold(button, repeats ? REPEAT_SECONDS : this.feel.tapSeconds);
  }

  private act(button: number): void {
    const { direction } = this;
    // A long hold may outlast a low jump, and the next must still be a fresh press.
    const hasLanded = button === Button.Jump && !this.isJumping && this.feel.holdSeconds?.[button];
    if (hasLanded) this.stop(button);
    this.hold(button, this.feel.holdSeconds?.[button] ?? REPEAT_SECONDS);
    if (this.keepsGoing || !(this.deadlines.has(direction) || this.within(direction, LATELY_SECONDS))) return;
    this.hold(direction, LATELY_SECONDS);
    this.untilLanding = true;
  }

  private within(button: number, seconds: number): boolean {
    return (
      this.now - (this.pressedAt.get(button) ?? Number.NEGATIVE_INFINITY) <= seconds * this.ticksPerSecond
    );
  }

  private hold(button: number, seconds: number): void {
    this.deadlines.set(button, this.now + Math.round(seconds * this.ticksPerSecond));
    this.latch.press(button);
  }

  private release(button: number): void {
    this.deadlines.delete(button);
    this.latch.release(button);
  }
}
