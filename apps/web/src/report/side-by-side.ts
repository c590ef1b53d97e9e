import type { FilmCanvas } from "./film-canvas.ts";

/** The ending stays for this long before the tries start again. */
const HOLD_SECONDS = 2;
/** Frames further apart than this, as after a hidden tab, are not made up for. */
const LONGEST_FRAME_MS = 100;

/** Plays films in step under the button, slider and clock of their element, while that is in sight. */
export function playSideBySide(element: HTMLElement, films: readonly FilmCanvas[]): void {
  const button = element.querySelector("button");
  const slider = element.querySelector("input");
  const clock = element.querySelector(".clock");
  if (!button || !slider || !clock) return;
  const length = Math.max(...films.map(({ seconds }) => seconds));
  let seconds = 0;
  let isPlaying = false;
  let isInSight = false;
  let lastMs: number | undefined;
  let request = 0;

  const show = (dtMs: number) => {
    for (const film of films) film.show(seconds, dtMs);
    slider.value = `${seconds}`;
    clock.textContent = `${Math.min(seconds, length).toFixed(1)} of ${length.toFixed(1)} s`;
  };

  function frame(nowMs: number): void {
    request = requestAnimationFrame(frame);
    const dtMs = Math.min(nowMs - (lastMs ?? nowMs), LONGEST_FRAME_MS);
    lastMs = nowMs;
    seconds += dtMs / 1000;
    const isOver = seconds > length + HOLD_SECONDS;
    if (isOver) seconds = 0;
    show(isOver ? 0 : dtMs);
  }

  const setPlaying = (plays: boolean) => {
    isPlaying = plays;
    button.textContent = plays ? "Pause" : "Play";
    cancelAnimationFrame(request);
    lastMs = undefined;
    if (isPlaying && isInSight) request = requestAnimationFrame(frame);
  };

  slider.max = `${length}`;
  slider.addEventListener("input", () => {
    seconds = slider.valueAsNumber;
    setPlaying(false);
    show(0);
  });
  button.addEventListener("click", () => setPlaying(!isPlaying));
  new IntersectionObserver((sightings) => {
    isInSight = sightings.at(-1)?.isIntersecting ?? false;
    setPlaying(isPlaying);
  }).observe(element);
  addEventListener("afterprint", () => show(0));
  show(0);
  setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
}
