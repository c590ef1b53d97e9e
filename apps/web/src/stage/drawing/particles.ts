import type { Bitmap } from "../../art/bitmap.ts";
import type { Camera } from "./camera.ts";

/** Something that flies, plays its frames once and is gone. Distances are art pixels and times seconds. */
export interface Particle {
  frames: readonly Bitmap[];
  x: number;
  y: number;
  vx: number;
  vy: number;
  gravity: number;
  /** The share of its speed that it loses in a second, as a rate. */
  drag: number;
  life: number;
  /** Below 0 it has yet to appear. */
  age: number;
}

/** The share of its life at the end of which a particle fades. */
const FADE = 0.3;

/** A fixed number of particles, reused. When all are in flight, a new one takes the place of an old one. */
export class Particles {
  private readonly pool: Particle[];
  private count = 0;
  private oldest = 0;

  constructor(capacity: number) {
    this.pool = Array.from({ length: capacity }, () => ({
      frames: [],
      x: 0,
      y: 0,
      vx: 0,
      vy: 0,
      gravity: 0,
      drag: 0,
      life: 0,
      age: 0,
    }));
  }

  get isEmpty(): boolean {
    return this.count === 0;
  }

  /** Starts one at rest, and returns it to be given a speed. */
  add(frames: readonly Bitmap[], x: number, y: number, lifeMs: number): Particle {
    const particle =
      this.pool[this.count < this.pool.length ? this.count++ : this.oldest++ % this.pool.length];
    particle.frames = frames;
    particle.x = x;
    particle.y = y;
    particle.life = lifeMs / 1000;
    particle.vx = particle.vy = particle.gravity = particle.drag = particle.age = 0;
    return particle;
  }

  advance(dtMs: number): void {
    const { pool } = this;
    const seconds = dtMs / 1000;
    let kept = 0;
    for (let index = 0; index < this.count; index++) {
      const particle = pool[index];
      particle.age += seconds;
      if (particle.age >= particle.life) continue;
      const flown = particle.age < 0 ? 0 : seconds;
      const slowing = Math.exp(-particle.drag * flown);
      particle.vx *= slowing;
      particle.vy = particle.vy * slowing + particle.gravity * flown;
      particle.x += particle.vx * flown;
      particle.y += particle.vy * flown;
      pool[index] = pool[kept];
      pool[kept++] = particle;
    }
    this.count = kept;
  }

  draw(camera: Camera): void {
    for (let index = 0; index < this.count; index++) {
      const { frames, x, y, age, life } = this.pool[index];
      if (age < 0) continue;
      const spent = age / life;
      camera.centred(frames[Math.floor(spent * frames.length)], x, y, Math.min(1, (1 - spent) / FADE));
    }
  }

  clear(): void {
    this.count = 0;
  }
}
