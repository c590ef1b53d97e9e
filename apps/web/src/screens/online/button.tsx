import type { GameDefinition } from "@tick-arcade/core";
import { Button, showMessage } from "../../ui/index.ts";
import { lazy } from "../navigation/router.ts";
import { pushScreen } from "../navigation/screen-stack.ts";
import type { OwnLevels } from "../play/index.ts";

/** Opens a room over the current screen, for some levels or else the campaign. Its code is fetched only now. */
export function playOnline(definition: GameDefinition, levels?: OwnLevels): Promise<void> {
  const { title, mods, maxPlayers = 1 } = definition;
  if (maxPlayers < 2) {
    const what = mods.length > 0 ? "This mod" : title;
    return showMessage(
      "For one player",
      `${what} is written for one player. Its author can let a second join, here or online, with maxPlayers: 2.`,
    );
  }
  return pushScreen(lazy(async () => (await import("./screen.tsx")).hostScreen(definition, levels)));
}

interface OnlineButtonProps {
  definition: GameDefinition;
  levels?(): OwnLevels;
  /** Comes before the room opens. */
  onLeave?(): void;
}

/** Play online, or the reason why not. */
export function OnlineButton({ definition, levels, onLeave }: OnlineButtonProps) {
  function open(): void {
    onLeave?.();
    void playOnline(definition, levels?.());
  }
  return <Button text="Play online" class="play-online" icon="share" onPress={open} />;
}
