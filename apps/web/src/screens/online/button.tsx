import type { GameDefinition } from "@tick-arcade/core";
import { Button } from "../../ui/button.tsx";
import { lazy } from "../navigation/router.ts";
import { pushScreen } from "../navigation/screen-stack.ts";
import type { OwnLevels } from "../play/index.ts";

/** Opens a room over the current screen, for some levels or else the campaign. Its code is fetched only now. */
export function playOnline(definition: GameDefinition, levels?: OwnLevels): Promise<void> {
  return pushScreen(lazy(async () => (await import("./screen.tsx")).hostScreen(definition, levels)));
}

interface OnlineButtonProps {
  definition: GameDefinition;
  levels?(): OwnLevels;
  /** Comes before the room opens. */
  onLeave?(): void;
}

/** Play online, for a game that two can play. */
export function OnlineButton({ definition, levels, onLeave }: OnlineButtonProps) {
  function open(): void {
    onLeave?.();
    void playOnline(definition, levels?.());
  }
  return (definition.maxPlayers ?? 1) > 1 ? (
    <Button class="play-online" icon="share" onPress={open}>
      Play online
    </Button>
  ) : null;
}
