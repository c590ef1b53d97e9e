import { useSignal } from "@preact/signals";
import { minutesAndSeconds } from "@tick-arcade/core";
import { useRef } from "preact/hooks";
import type { Result } from "../../../storage/result.ts";
import { Button } from "../../../ui/button.tsx";
import { type Closable, Dialog } from "../../../ui/dialog.tsx";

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
export function ShareResult({ line, onClose }: Closable & { line: string }) {
  const text = useRef<HTMLParagraphElement>(null);
  const outcome = useSignal<string>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(line);
      outcome.value = "Copied.";
    } catch {
      if (text.current) getSelection()?.selectAllChildren(text.current);
      outcome.value = "The browser would not copy it. The line is selected: copy it from there.";
    }
  }

  const actions = (
    <Button primary icon="share" onPress={copy}>
      Copy
    </Button>
  );
  return (
    <Dialog title="Share your result" actions={actions} onClose={onClose}>
      <p ref={text} class="result-line framed">
        {line}
      </p>
      <p class="muted" role="status">
        {outcome.value}
      </p>
    </Dialog>
  );
}
