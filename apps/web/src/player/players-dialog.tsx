import { useSignal } from "@preact/signals";
import { useContext } from "preact/hooks";
import type { Control } from "../input/actions.ts";
import { tellOfPress } from "../input/gamepad.ts";
import { listenToPads, type Pad } from "../input/pads.ts";
import { seatPad } from "../input/second-pad.ts";
import type { Partner } from "../input/two-players.ts";
import type { Presentation } from "../stage/presentation.ts";
import {
  Actions,
  Button,
  Dialog,
  DialogArea,
  Group,
  type IconName,
  StatusLine,
  useWhileShown,
} from "../ui/index.ts";
import { PlayDialog } from "./play-dialog.tsx";
import { WhoHasWhat } from "./who-has-what.tsx";

const CHOICES: readonly { partner?: Partner; text: string; icon: IconName }[] = [
  { text: "Alone", icon: "person" },
  { partner: "keyboard", text: "Keyboard", icon: "keyboard" },
  { partner: "gamepad", text: "Gamepad", icon: "pad" },
  { partner: "bot", text: "Bot", icon: "robot" },
];
const NOTES = {
  alone: "Or choose how a second player joins.",
  keyboard: "Player 2 has the right half of the keyboard.",
  gamepad: "Player 2 has a gamepad.",
  bot: "The bot is player 2.",
  waiting: "Player 2, press a button on your gamepad.",
  joined: "Player 2 has joined.",
};

interface PlayersProps {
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

  function join(_: unknown, pad: Pad): void {
    seatPad(pad);
    tellOfPress(pad, area);
    newPad.value = "joined";
  }

  const isWaiting = newPad.value === "waiting";
  useWhileShown((signal) => isWaiting && listenToPads({ press: join }, signal), [isWaiting]);

  return (
    <>
      <Group class="partners" label="Second player">
        {offered.map(({ partner: each, ...look }) => (
          <Button
            {...look}
            aria-pressed={each === partner}
            focusFirst={each === partner}
            onPress={() => choose(each)}
          />
        ))}
      </Group>
      <StatusLine text={NOTES[newPad.value ?? partner ?? "alone"]} />
      {partner && <WhoHasWhat gallery={presentation.pictures} controls={controls} partner={partner} />}
    </>
  );
}

/** Lets a second player join, and shows each their controls. */
export function PlayersDialog(props: PlayersProps) {
  const { title, maxPlayers = 1, mods } = props.presentation.definition;
  const Shell = props.isUnderWay ? PlayDialog : Dialog;
  return (
    <Shell title="Players" class={maxPlayers > 1 ? "wide players" : ""} partOfScreen={false}>
      {maxPlayers > 1 ? (
        <PartnerChoice {...props} />
      ) : (
        <p>{mods.length > 0 ? "This mod" : title} is written for one player.</p>
      )}
      <Actions>
        <Button text="Done" primary back icon="check" closes />
      </Actions>
    </Shell>
  );
}
