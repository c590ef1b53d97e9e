import { signal } from "@preact/signals";
import { prefersCalm } from "../ui/media.ts";
import { animateInSight } from "../ui/watch.ts";
import type { FilmCanvas } from "./film-canvas.ts";

/** The ending stays for this long before the tries start again. */
const HOLD_SECONDS = 2;

/** Plays films in step under the button, slider and clock of their element, while that is in sight. */
export function playSideBySide(element: HTMLElement, films: readonly FilmCanvas[]): void {
  const button = element.querySelector("button");
  const slider = element.querySelector("input");
  const clock = element.querySelector(".clock");
  if (!button || !slider || !clock) return;
  const length = Math.max(...films.map(({ seconds }) => seconds));
  let seconds = 0;
  const isPlaying = signal(!prefersCalm.value);

  const show = (dtMs: number) => {
    for (const film of films) film.show(seconds, dtMs);
    slider.value = `${seconds}`;
    clock.textContent = `${Math.min(seconds, length).toFixed(1)} of ${length.toFixed(1)} s`;
  };

  function play(dtMs: number): void {
    seconds += dtMs / 1000;
    const isOver = seconds > length + HOLD_SECONDS;
    if (isOver) seconds = 0;
    show(isOver ? 0 : dtMs);
  }

  slider.max = `${length}`;
  slider.addEventListener("input", () => {
    seconds = slider.valueAsNumber;
    isPlaying.value = false;
    show(0);
  });
  button.addEventListener("click", () => (isPlaying.value = !isPlaying.value));
  isPlaying.subscribe((plays) => (button.textContent = plays ? "Pause" : "Play"));
  animateInSight(element, () => isPlaying.value, play);
  addEventListener("afterprint", () => show(0));
  show(0);
}
