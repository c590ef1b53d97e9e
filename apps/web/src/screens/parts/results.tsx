import { minutesAndSeconds } from "@tick-arcade/core";
import type { Presentation } from "../../stage/presentation.ts";
import { CAMPAIGN, type Category } from "../../storage/category.ts";
import type { Result } from "../../storage/result.ts";
import { Picture, UserText } from "../../ui/index.ts";
import { MarkBadges } from "./marks.tsx";

/** Who played a run, and with what help. */
export function PlayerName({ result: { name, marks } }: { result: Result }) {
  return (
    <span class="player">
      <UserText text={name.trim() ? name : "Player"} />
      <MarkBadges marks={marks} />
    </span>
  );
}

/** What stands in for a game's list that has nothing in it yet. */
export function EmptyNote({ presentation, children }: { presentation: Presentation; children: string }) {
  return (
    <div class="empty-note">
      <Picture gallery={presentation.pictures} name={presentation.cast[0]} boxPx={64} />
      <p class="muted">{children}</p>
    </div>
  );
}

/** What a run of a game without an end achieved, though its score may have fallen to nothing. */
export function survivalOf({ bestScore, seconds }: Result): string | undefined {
  if (bestScore === undefined || seconds === undefined) return undefined;
  return `Best ${bestScore}, survived ${minutesAndSeconds(seconds)}`;
}

/** What to call a category. The campaign for one player has no name. */
export function categoryName({ way, title, players }: Category): string {
  return [way !== CAMPAIGN.way && title, players > 1 && "Two players"].filter(Boolean).join(" - ");
}
