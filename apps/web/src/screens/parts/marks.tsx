import type { Mark } from "../../storage/result.ts";
import { type IconName, IconText } from "../../ui/index.ts";

const BADGES: Record<Mark, { icon: IconName; text: string }> = {
  rewind: { icon: "rewind", text: "Rewind" },
  bot: { icon: "robot", text: "Bot" },
  slow: { icon: "slow", text: "Slow" },
  partner: { icon: "robot", text: "Bot partner" },
};

/** A badge for each kind of help that a run had. */
export function MarkBadges({ marks }: { marks: readonly Mark[] }) {
  if (marks.length === 0) return null;
  return (
    <span class="badges">
      {marks.map((mark) => (
        <IconText class="badge" {...BADGES[mark]} />
      ))}
    </span>
  );
}

/** A run's place in its table, if it has one, and the help that it had. */
export function Rank({ rank, marks, isHighScore }: { rank: number; marks: Mark[]; isHighScore?: boolean }) {
  if (rank === 0) return null;
  return (
    <p class="rank centred">
      {isHighScore && "High score! "}Rank {rank}
      <MarkBadges marks={marks} />
    </p>
  );
}
