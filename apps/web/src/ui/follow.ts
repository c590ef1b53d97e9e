import { computed } from "@preact/signals";

/** Keeps something that is not a component in step with signals: now, and at each change until `until` aborts. */
export function follow<T>(read: () => T, apply: (value: T) => void, until?: AbortSignal): void {
  if (until?.aborted) return;
  const stop = computed(read).subscribe(apply);
  until?.addEventListener("abort", stop);
}
