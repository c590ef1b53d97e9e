import type { EntityView, GameEvent } from "@tick-arcade/core";
import type { Bitmap } from "../../art/bitmap.ts";
import { noise } from "../../art/noise.ts";
import { FIGURES, figures, smallFigures } from "../../art/particles.ts";
import type { Burst, Look } from "../look/look.ts";
import type { Camera } from "./camera.ts";
import { Particles } from "./particles.ts";

const CAPACITY = { trails: 160, bursts: 240, signs: 96 };
const GAINED = figures("Oy");
const LOST = figures("RI");
const SMALL = smallFigures("cw");
/** Gains below this many points are written small, and are soon gone. */
const SMALL_POINTS = 5;
/** Lives in milliseconds, speeds in art pixels a second. */
const SIGN = { lifeMs: 950, smallLifeMs: 420, speed: 46, drag: 2.4 };
const REMAINS = { lifeMs: 800, toss: 120, gravity: 520 };
const BURST_DRAG = 2;
/** A shake and a squash swing at these rates (radians a millisecond) and die away in about these times. */
const SHAKE = { rate: 0.075, decayMs: 110 };
const SQUASH = { rate: 0.018, decayMs: 120 };
/** After so many of those times, nothing is left to see of either. */
const UNSEEN_AFTER = 5;
/** Art pixels beyond the frame within which an event still shows. */
const MARGIN = 64;

/** Every picture that an event or a trail of this look can set off. */
export function effectPictures({ reactions, trails = [] }: Look): Bitmap[] {
  const thrown = Object.values(reactions).flatMap(({ bursts = [], sign = [] }) =>
    [bursts.flatMap(({ frames }) => frames), sign].flat(),
  );
  return [...GAINED, ...LOST, ...SMALL, ...thrown, ...trails.flatMap(({ frames }) => frames)];
}

/** What events leave behind: particles, floating points, shake and squash. None of it is part of the game. */
export class Effects {
  /** Under reduced motion there is no shake, squash, pause or flight: signs and bursts fade where they are. */
  calm = false;
  private readonly trails = new Particles(CAPACITY.trails);
  private readonly bursts = new Particles(CAPACITY.bursts);
  private readonly signs = new Particles(CAPACITY.signs);
  private readonly pools = [this.trails, this.bursts, this.signs];
  private readonly jolt = { size: 0, ageMs: 0 };
  private readonly flattening = { player: 0, size: 0, ageMs: 0 };
  private pauseMs = 0;
  private draws = 0;
  /** The time until the last delayed burst appears. */
  dueMs = 0;

  /** How much of the time since the last frame goes to the game: what is left after any pause on a hit. */
  playTime(dtMs: number): number {
    const paused = Math.min(dtMs, this.pauseMs);
    this.pauseMs -= paused;
    return dtMs - paused;
  }

  /** How much an entity is flattened now. Only the player nearest to an event is. */
  squashOf({ player }: EntityView): number {
    const { size, ageMs } = this.flattening;
    if (player !== this.flattening.player) return 0;
    return size * Math.exp(-ageMs / SQUASH.decayMs) * Math.cos(ageMs * SQUASH.rate);
  }

  /** Whether any effect has yet to die away. */
  get areMoving(): boolean {
    const isSquashed = this.flattening.size !== 0 && this.flattening.ageMs < UNSEEN_AFTER * SQUASH.decayMs;
    const isShaken = this.jolt.size !== 0 && this.jolt.ageMs < UNSEEN_AFTER * SHAKE.decayMs;
    return isSquashed || isShaken || this.pools.some((pool) => !pool.isEmpty);
  }

  private get shake(): number {
    return this.jolt.size * Math.exp(-this.jolt.ageMs / SHAKE.decayMs);
  }

  /** `player` is the one nearest to the event. */
  react(event: GameEvent, look: Look, camera: Camera, player: number): void {
    const reaction = look.reactions[`${event.type}:${event.kind}`] ?? look.reactions[event.type];
    const x = (event.x + event.width / 2) * look.density;
    const feet = camera.world.height - event.y * look.density;
    const height = event.height * look.density;
    if (!camera.sees(x, feet, MARGIN)) return;
    if (event.points && !reaction?.hidesPoints) this.write(event.points, x, feet - height, camera);
    else if (reaction?.sign) this.float(reaction.sign, x, feet - height - reaction.sign.height, SIGN.lifeMs);
    if (!reaction) return;
    for (const burst of reaction.bursts ?? [])
      this.throw(this.bursts, burst, x, burst.atFeet ? feet : feet - height / 2);
    if (this.calm) return;
    if ((reaction.shake ?? 0) > this.shake) Object.assign(this.jolt, { size: reaction.shake, ageMs: 0 });
    this.pauseMs = Math.max(this.pauseMs, reaction.pauseMs ?? 0);
    if (reaction.squash) Object.assign(this.flattening, { player, size: reaction.squash, ageMs: 0 });
    const remains = reaction.kills ? look.actors[event.kind]?.remains : undefined;
    if (remains) {
      const body = this.bursts.add([remains], x, feet - height / 2, REMAINS.lifeMs);
      body.vy = -REMAINS.toss;
      body.gravity = REMAINS.gravity;
    }
  }

  /** Leaves particles behind the actors. */
  trail(burst: Burst, x: number, y: number): void {
    this.throw(this.trails, burst, x, y);
  }

  advance(dtMs: number): void {
    for (const pool of this.pools) pool.advance(dtMs);
    this.dueMs = Math.max(0, this.dueMs - dtMs);
    this.jolt.ageMs += dtMs;
    this.flattening.ageMs += dtMs;
  }

  shakeCamera(camera: Camera): void {
    const swing = this.jolt.ageMs * SHAKE.rate;
    camera.shakeX = this.shake * Math.cos(swing);
    camera.shakeY = this.shake * Math.sin(swing * 0.7) * 0.6;
  }

  drawBehind(camera: Camera): void {
    this.trails.draw(camera);
  }

  drawInFront(camera: Camera): void {
    this.bursts.draw(camera);
    this.signs.draw(camera);
  }

  clear(): void {
    for (const pool of this.pools) pool.clear();
    this.jolt.size = this.flattening.size = this.pauseMs = this.dueMs = 0;
  }

  /** From 0 to 1, in the same order each time, so that a replay always gives the same film. */
  private random(): number {
    return noise(this.draws++, 0);
  }

  private throw(pool: Particles, burst: Burst, fromX: number, fromY: number): void {
    const { offset: [right, up] = [0, 0], delayMs = 0 } = burst;
    const [x, y, age] = [fromX + right, fromY - up, -delayMs / 1000];
    this.dueMs = Math.max(this.dueMs, delayMs);
    if (this.calm) {
      pool.add([burst.frames[0]], x, y, burst.lifeMs).age = age;
      return;
    }
    const scatter = () => (this.random() * 2 - 1) * (burst.scatter ?? 0);
    for (let index = 0; index < burst.count; index++) {
      const angle = ((index + this.random()) / burst.count) * 2 * Math.PI;
      const speed = burst.speed * (0.7 + 0.6 * this.random());
      const particle = pool.add(burst.frames, x + scatter(), y + scatter(), burst.lifeMs);
      particle.vx = Math.cos(angle) * speed;
      particle.vy = burst.atFeet ? 0 : Math.sin(angle) * speed;
      particle.gravity = burst.gravity ?? 0;
      particle.drag = BURST_DRAG;
      particle.age = age;
    }
  }

  /** Points carry their sign, so that a gain and a loss differ in more than colour. */
  private write(points: number, x: number, y: number, camera: Camera): void {
    const isSmall = points > 0 && points < SMALL_POINTS;
    const hand = points < 0 ? LOST : isSmall ? SMALL : GAINED;
    const text = points > 0 ? `+${points}` : `${points}`;
    const pitch = hand[0].width - 1;
    const half = (text.length * pitch) / 2;
    const left = Math.max(half, Math.min(camera.world.width - half, x)) - half;
    for (const [index, figure] of [...text].entries()) {
      const glyph = hand[FIGURES.indexOf(figure)];
      this.float(
        glyph,
        left + (index + 0.5) * pitch,
        y - glyph.height / 2,
        isSmall ? SIGN.smallLifeMs : SIGN.lifeMs,
      );
    }
  }

  private float(picture: Bitmap, x: number, y: number, lifeMs: number): void {
    const rise = SIGN.speed / SIGN.drag;
    const sign = this.signs.add([picture], x, Math.max(y, rise + picture.height / 2), lifeMs);
    sign.vy = this.calm ? 0 : -SIGN.speed;
    sign.drag = SIGN.drag;
  }
}
