import { type Drawable, GameDrawer, scrollerOf, worldOf } from "../stage/drawing/game-drawer.ts";
import { CanvasSurface } from "../stage/surfaces/canvas-surface.ts";
import { prefersCalm } from "../ui/media.ts";
import type { Film } from "./film.ts";
import { framesOf, gameShowing } from "./film-frames.ts";

/** A film in a canvas. */
export interface FilmCanvas {
  readonly seconds: number;
  /** Shows the moment at so many seconds, or the last. `dtMs` is the time played since the last call; 0 for a jump. */
  show(seconds: number, dtMs: number): void;
}

/** Art pixels. A level with a longer side is drawn smaller, since a canvas has its limits. */
const LONGEST_SIDE = 2048;
/** The page gives a window this shape. It has so many rows, unless the look has a camera that says. */
const WINDOW_SHAPE = 16 / 9;
const WINDOW_ROWS = 14;

/** Shows a film in its game's art: the whole level, or a window that follows the player if the canvas asks for that. */
export function openFilm(canvas: HTMLCanvasElement, film: Film, drawable: Drawable): FilmCanvas {
  const frames = framesOf(film);
  const { ticksPerSecond } = drawable.definition;
  let index = 0;
  const game = gameShowing(drawable.definition, film, () => frames[index]);
  const world = worldOf(game, drawable.look);
  const follows = canvas.dataset.follows !== undefined;
  const rows = scrollerOf(game, drawable.look)?.rows ?? WINDOW_ROWS;
  const share = Math.min(1, LONGEST_SIDE / Math.max(world.width, world.height));
  const height = Math.round(follows ? rows * film.tiles.size * drawable.look.density : world.height * share);
  const width = Math.round(follows ? height * WINDOW_SHAPE : world.width * share);
  const zoom = Math.max(1, Math.ceil((canvas.clientWidth * devicePixelRatio) / width));
  const surface = new CanvasSurface(canvas);
  const drawer = new GameDrawer(drawable, surface);
  drawer.showsAll = !follows;
  drawer.guides = false;
  drawer.effects.calm = prefersCalm.value;

  function show(seconds: number, dtMs: number): void {
    const position = Math.min(seconds * ticksPerSecond, frames.length - 1);
    if (dtMs === 0) drawer.effects.clear();
    else for (const { events } of frames.slice(index + 1, Math.floor(position) + 1)) drawer.react(events);
    index = Math.floor(position);
    const next = frames[index + 1]?.entities;
    surface.begin(width * zoom, height * zoom);
    drawer.draw(game, { width, height, zoom }, { alpha: position - index, dtMs, ...(next && { next }) });
  }

  show(0, 0);
  canvas.dataset.drawn = "";
  return { seconds: (frames.length - 1) / ticksPerSecond, show };
}
