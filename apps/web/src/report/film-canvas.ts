import { type Drawable, GameDrawer, worldOf } from "../stage/drawing/game-drawer.ts";
import { CanvasSurface } from "../stage/surfaces/canvas-surface.ts";
import type { Film } from "./film.ts";
import { framesOf, gameShowing } from "./film-frames.ts";

/** A film in a canvas. */
export interface FilmCanvas {
  readonly seconds: number;
  /** Shows the moment at so many seconds, or the last. `dtMs` is the time played since the last call; 0 for a jump. */
  show(seconds: number, dtMs: number): void;
}

/** Shows a film, whole and in its game's art. */
export function openFilm(canvas: HTMLCanvasElement, film: Film, drawable: Drawable): FilmCanvas {
  const frames = framesOf(film);
  const { ticksPerSecond } = drawable.definition;
  let index = 0;
  const game = gameShowing(drawable.definition, film, () => frames[index]);
  const world = worldOf(game, drawable.look);
  const zoom = Math.max(1, Math.ceil((canvas.clientWidth * devicePixelRatio) / world.width));
  const surface = new CanvasSurface(canvas);
  const drawer = new GameDrawer(drawable, surface);
  drawer.effects.calm = matchMedia("(prefers-reduced-motion: reduce)").matches;

  function show(seconds: number, dtMs: number): void {
    const position = Math.min(seconds * ticksPerSecond, frames.length - 1);
    if (dtMs === 0) drawer.effects.clear();
    else for (const { events } of frames.slice(index + 1, Math.floor(position) + 1)) drawer.react(events);
    index = Math.floor(position);
    const next = frames[index + 1]?.entities;
    surface.begin(world.width * zoom, world.height * zoom);
    drawer.draw(game, { ...world, zoom }, { alpha: position - index, dtMs, ...(next && { next }) });
  }

  show(0, 0);
  canvas.dataset.drawn = "";
  return { seconds: (frames.length - 1) / ticksPerSecond, show };
}
