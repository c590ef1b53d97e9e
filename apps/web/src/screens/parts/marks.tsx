import type { Mark } from "../../storage/result.ts";
import { Icon, type IconName } from "../../ui/icon.tsx";

const BADGES: Record<Mark, { icon: IconName; text: string }> = {
  rewind: { icon: "rewind", text: "Rewind" },
  bot: { icon: "robot", text: "Bot" },
  slow: { icon: "slow", text: "Slow" },
  partner: { icon: "robot", text: "Bot partner" },
};

/** A badge for each kind of help that a run had. */
export function MarkBadges({ marks }: { marks: readonly Mark[] }) {
  return (
    <span class="badges">
      {marks.map((mark) => (
        <span key={mark} class="badge">
          <Icon name={BADGES[mark].icon} />
          {BADGES[mark].text}
        </span>
      ))}
    </span>
  );
}
