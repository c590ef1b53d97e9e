import { announcements } from "./notices.ts";

/** Says what is announced at a place. Screen readers only follow a region that was there before the news. */
export function LiveRegion({ place }: { place: string }) {
  const lines = announcements.value.filter((line) => line.place === place);
  return (
    <div class="announcements visually-hidden" aria-live="polite">
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
