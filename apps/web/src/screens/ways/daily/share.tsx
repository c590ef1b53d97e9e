import { minutesAndSeconds } from "@tick-arcade/core";
import type { Result } from "../../../storage/result.ts";
import { Actions, Button, Dialog, StatusLine } from "../../../ui/index.ts";
import { useCopy } from "../../links/pass-on.tsx";

const HELP = { rewind: "rewind", bot: "the bot", slow: "slow speed", partner: "a bot as partner" };

/** A day's result in one line, with any help that it had. */
export function resultLine(title: string, result: Result, streakDays: number): string {
  const { category, won, score, bestScore = score, seconds = 0, marks } = result;
  const facts = [
    `${won ? "won in" : "lasted"} ${minutesAndSeconds(seconds)}`,
    `${score} points${bestScore > score ? ` (best ${bestScore})` : ""}`,
    category.players > 1 && "two players",
    marks.length > 0 && `with ${marks.map((mark) => HELP[mark]).join(" and ")}`,
    streakDays > 1 && `${streakDays}-day streak`,
  ];
  return `${title} daily ${category.key}: ${facts.filter(Boolean).join(", ")}`;
}

/** Shows the line, to copy. */
export function ShareResult({ line }: { line: string }) {
  const { ref, copy, outcome } = useCopy<HTMLParagraphElement>();
  return (
    <Dialog title="Share your result" closeWord="Close">
      <p ref={ref} class="result-line framed">
        {line}
      </p>
      <StatusLine text={outcome} />
      <Actions>
        <Button text="Copy" icon="share" primary onPress={copy} />
      </Actions>
    </Dialog>
  );
}
