import { signal } from "@preact/signals";

const query = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether the system asks for little motion. */
export const prefersCalm = signal(query.matches);

query.addEventListener("change", () => (prefersCalm.value = query.matches));
