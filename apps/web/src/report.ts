// The script inside the page of `arcade compare --html`. It draws the films that the page carries.
import { presentations } from "./games/index.ts";
import { type Film, type Outline, unpack } from "./report/film.ts";
import { type FilmCanvas, openFilm } from "./report/film-canvas.ts";
import { playSideBySide } from "./report/side-by-side.ts";
import type { Drawable } from "./stage/drawing/game-drawer.ts";
import { fetchFiles } from "./stage/outside/media.ts";
import { withMedia } from "./stage/outside/with-media.ts";

async function drawableOf({ definition, ...media }: Outline): Promise<Drawable> {
  const shipped = presentations.find((each) => each.definition.name === definition.name);
  return { definition, ...withMedia(definition, media, await fetchFiles(media), shipped) };
}

const drawables = unpack<Outline[]>(document.querySelector("main")?.dataset.games).then((outlines) =>
  Promise.all(outlines.map(drawableOf)),
);

const drawings: (() => void)[] = [];
const opened: FilmCanvas[] = [];

const cannotDraw = (pair: HTMLElement, error: unknown) =>
  pair.prepend(`These pictures cannot be drawn: ${(error as Error).message}`);

/** Unpacks a pair's films at once, since printing cannot wait for that. */
async function prepare(pair: HTMLElement): Promise<void> {
  const canvases = [...pair.querySelectorAll("canvas")];
  const [games, ...films] = await Promise.all([
    drawables,
    ...canvases.map((canvas) => unpack<Film>(canvas.dataset.film)),
  ]);
  let isDrawn = false;
  function draw(): void {
    if (isDrawn) return;
    isDrawn = true;
    watcher.disconnect();
    try {
      const shown = canvases.map((canvas, at) =>
        openFilm(canvas, films[at], games[Number(canvas.dataset.game)]),
      );
      playSideBySide(pair, shown);
      opened.push(...shown);
    } catch (error) {
      cannotDraw(pair, error);
    }
  }
  // A report may have hundreds of levels, so each is drawn only when it comes near, or is printed.
  const watcher = new IntersectionObserver(
    (sightings) => sightings.some(({ isIntersecting }) => isIntersecting) && draw(),
    { rootMargin: "100%" },
  );
  watcher.observe(pair);
  drawings.push(draw);
}

for (const pair of document.querySelectorAll<HTMLElement>(".pair"))
  prepare(pair).catch((error) => cannotDraw(pair, error));

// On paper every level is drawn, and a try shows how it ended.
addEventListener("beforeprint", () => {
  for (const draw of drawings) draw();
  for (const film of opened) film.show(film.seconds, 0);
});
