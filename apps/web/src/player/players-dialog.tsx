import { useSignal } from "@preact/signals";
import { useContext } from "preact/hooks";
import type { Control } from "../input/actions.ts";
import { tellOfPress } from "../input/gamepad.ts";
import { listenToPads, type Pad } from "../input/pads.ts";
import { seatPad } from "../input/second-pad.ts";
import type { Partner } from "../input/two-players.ts";
import type { Presentation } from "../stage/presentation.ts";
import { Button } from "../ui/button.tsx";
import { type Closable, Dialog, DialogArea } from "../ui/dialog.tsx";
import { Group } from "../ui/group.tsx";
import type { IconName } from "../ui/icon.tsx";
import { useWhileShown } from "../ui/showing.ts";
import { PlayDialog } from "./play-dialog.tsx";
import { WhoHasWhat } from "./who-has-what.tsx";

const CHOICES: readonly { partner?: Partner; label: string; icon: IconName }[] = [
  { label: "Alone", icon: "person" },
  { partner: "keyboard", label: "Keyboard", icon: "keyboard" },
  { partner: "gamepad", label: "Gamepad", icon: "pad" },
  { partner: "bot", label: "Bot", icon: "robot" },
];
const NOTES = {
  alone: "Or choose how a second player joins.",
  keyboard: "Player 2 has the right half of the keyboard.",
  gamepad: "Player 2 has a gamepad.",
  bot: "The bot is player 2.",
  waiting: "Player 2, press a button on your gamepad.",
  joined: "Player 2 has joined.",
};

interface PlayersProps extends Closable {
  presentation: Presentation;
  /** Undefined while one plays alone. */
  partner: Partner | undefined;
  controls: readonly Control[];
  /** It is a dialog of a run for two, which the second player cannot leave. */
  isUnderWay?: boolean;
  onChoose(partner: Partner | undefined): void;
}

/** What the button that opens the dialog says. */
export function playersLabel(partner: Partner | undefined): string {
  return partner === "bot" ? "With bot" : partner ? "2 players" : "1 player";
}

function PartnerChoice({ presentation, partner, controls, isUnderWay, onChoose }: PlayersProps) {
  const area = useContext(DialogArea) ?? document.body;
  const newPad = useSignal<"waiting" | "joined">();
  const offered = CHOICES.filter((choice) =>
    choice.partner ? choice.partner !== "bot" || presentation.hasBots : !isUnderWay,
  );

  function choose(chosen: Partner | undefined): void {
    seatPad(undefined);
    newPad.value = chosen === "gamepad" ? "waiting" : undefined;
    onChoose(chosen);
  }

  function join(pad: Pad): void {
    seatPad(pad);
    tellOfPress(pad, area);
    newPad.value = "joined";
  }

  useWhileShown(
    (signal) => {
      if (newPad.value === "waiting") listenToPads({ press: (_, pad) => join(pad) }, signal);
    },
    [newPad.value],
  );

  return (
    <>
      <Group class="partners" label="Second player">
        {offered.map((choice) => (
          <Button
            icon={choice.icon}
            aria-pressed={choice.partner === partner}
            focusFirst={choice.partner === partner}
            onPress={() => choose(choice.partner)}
          >
            {choice.label}
          </Button>
        ))}
      </Group>
      <p class="muted" role="status">
        {NOTES[newPad.value ?? partner ?? "alone"]}
      </p>
      <div>
        {partner && <WhoHasWhat gallery={presentation.pictures} controls={controls} partner={partner} />}
      </div>
    </>
  );
}

/** Lets a second player join, and shows each their controls. */
export function PlayersDialog(props: PlayersProps) {
  const { title, maxPlayers = 1, mods } = props.presentation.definition;
  const Shell = props.isUnderWay ? PlayDialog : Dialog;
  return (
    <Shell
      title="Players"
      class={maxPlayers > 1 ? "wide players" : ""}
      partOfScreen={false}
      actions={
        <Button primary back icon="check" onPress={props.onClose}>
          Done
        </Button>
      }
    >
      {maxPlayers > 1 ? (
        <PartnerChoice {...props} />
      ) : (
        <p>{mods.length > 0 ? "This mod" : title} is written for one player.</p>
      )}
    </Shell>
  );
}
