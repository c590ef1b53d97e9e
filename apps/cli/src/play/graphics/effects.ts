import type { Game, Point } from "@tick-arcade/core";
import type { Colour } from "../terminal/colour.ts";
import type { Camera } from "./camera.ts";
import type { Canvas } from "./canvas.ts";
import type { Look } from "./look.ts";
import { palette, ui } from "./palette.ts";

const SECONDS = 0.6;
const SPARKS = 8;
/** Smaller gains come too often to be announced. */
const LEAST_POINTS_SHOWN = 5;
/** How far points float up, in canvas pixels. */
const RISE = 4;

/** Text to write over the canvas, centred on a pixel. */
export interface Label extends Point {
  readonly text: string;
  readonly ink: Colour;
  readonly paper?: Colour;
}

interface Effect extends Point {
  readonly size: number;
  readonly tick: number;
  readonly points: number;
  readonly sparks: Colour | undefined;
}

/** Sparks and floating points. They run on the game's ticks, so a pause holds them too. */
export class Effects {
  private effects: Effect[] = [];
  private readonly look: Look;

  constructor(look: Look) {
    this.look = look;
  }

  /** Call after each step, or with the events that are to be shown. */
  react(game: Game, events = game.events): void {
    this.effects = this.effects.filter((effect) => ageOf(effect, game) < 1);
    for (const { type, x, y, width, height, points } of events) {
      if (type === "level-start") this.clear();
      const sparks: Colour | undefined = palette[this.look.sparks[type]];
      if (sparks === undefined && Math.abs(points) < LEAST_POINTS_SHOWN) continue;
      this.effects.push({
        x: x + width / 2,
        y: y + height / 2,
        size: height,
        tick: game.tick,
        points,
        sparks,
      });
    }
  }

  clear(): void {
    this.effects = [];
  }

  /** Draws the sparks, and gives the points to write. */
  draw(game: Game, canvas: Canvas, camera: Camera): Label[] {
    return this.effects.flatMap((effect) => {
      const { size, sparks, points } = effect;
      const age = ageOf(effect, game);
      if (age >= 1) return [];
      const reach = size * (0.7 + age);
      for (let spark = 0; sparks !== undefined && spark < SPARKS; spark++) {
        const angle = (2 * Math.PI * spark) / SPARKS;
        const [x, y] = [effect.x + reach * Math.cos(angle), effect.y + reach * Math.sin(angle)];
        canvas.plot(camera.x(x), camera.y(y), sparks, 1 - age * age);
      }
      if (Math.abs(points) < LEAST_POINTS_SHOWN) return [];
      const [text, ink] = points > 0 ? [`+${points}`, ui.text] : [`${points}`, ui.danger];
      return {
        x: camera.x(effect.x),
        y: camera.y(effect.y + size) - Math.round(RISE * age),
        text,
        ink,
        paper: ui.paper,
      };
    });
  }
}

/** From 0, when it begins, to 1. */
function ageOf({ tick }: Effect, game: Game): number {
  // Online, the game may be put back a few ticks.
  return Math.max(game.tick - tick, 0) / (SECONDS * game.definition.ticksPerSecond);
}
