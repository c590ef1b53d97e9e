import { signal as createSignal } from "@preact/signals";
import { createSession, type Mode } from "@tick-arcade/core";
import { restorePadSeats } from "../../input/second-pad.ts";
import type { Partner } from "../../input/two-players.ts";
import { startExpert } from "../../player/bot.ts";
import type { Host } from "../../player/host.ts";
import { createPlayer } from "../../player/player.ts";
import type { Presentation } from "../../stage/presentation.ts";
import { CAMPAIGN } from "../../storage/category.ts";
import { settings } from "../../storage/settings.ts";
import { follow } from "../../ui/follow.ts";
import { presentationOf } from "../catalog.ts";
import type { ScreenContext } from "../navigation/screen.ts";
import { controlsOf } from "../parts/chosen-keys.ts";
import { choosePartner, partnerFor } from "../parts/seats.ts";
import { askBeforeClosing, autosave } from "./autosave.ts";
import { createRecords } from "./records.ts";
import type { Play, PlaySetup, WayParts } from "./setup.ts";

/** What works a run's second player: whoever its save names, or else whoever has joined. */
function partnerIn({ recorder, continues }: PlaySetup, presentation: Presentation): Partner | undefined {
  if (recorder.game.options.players === 1) return undefined;
  if (continues?.seats) return continues.seats.partner;
  const joined = partnerFor(presentation) ?? "keyboard";
  // A run that is under way and names nobody was played by two people.
  return joined === "bot" && recorder.steps > 0 ? "keyboard" : joined;
}

/** Gives a run its player, its records and its way's part, for as long as its screen is open. */
export function startPlay(setup: PlaySetup, host: Host, { signal, close }: ScreenContext) {
  const { recorder, keptIn, continues } = setup;
  const presentation = presentationOf(recorder.game.definition);
  const name = createSignal(continues?.name ?? settings.read().name);
  const marks = new Set(continues?.marks);
  const partner = partnerIn(setup, presentation);
  if (partner) choosePartner(partner);
  if (continues?.seats?.pads) restorePadSeats(continues.seats.pads);

  const player = createPlayer({
    host,
    presentation,
    game: recorder.game,
    startSession: (options) => createSession(recorder, options),
    partner,
    controls: (chosen) => controlsOf(presentation, chosen),
    name: name.value,
    readouts: setup.readouts,
    ownLevels: keptIn?.way !== CAMPAIGN.way,
    startBot: presentation.hasBots
      ? (onFailure) => startExpert(presentation, recorder, onFailure)
      : undefined,
    onPartner: choosePartner,
    onMode,
    onTick: () => way.onTick?.(),
    onHelp: (mark) => marks.add(mark),
  });
  const { session } = player;
  const run = { recorder, player, name, marks };
  const records = keptIn && createRecords(run, keptIn, continues);
  const play: Play = { ...run, setup, presentation, records, signal, leave };
  const way: WayParts = setup.takePart?.(play) ?? {};

  function onMode(mode: Mode): void {
    if (session.isOver && mode === "prompt") records?.enterScore();
    if (!session.isMoving) records?.save();
    way.onMode?.(mode);
  }

  function leave(): void {
    records?.saveToComeBack();
    close();
  }

  askBeforeClosing(play);
  if (records) autosave(play, records);
  follow(settings.read, ({ speed }) => (session.clock.speed = speed), signal);
  return { play, way };
}
