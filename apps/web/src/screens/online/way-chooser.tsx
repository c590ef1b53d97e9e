import type { Signal } from "@preact/signals";
import { CAMPAIGN, OWN_LEVELS } from "../../storage/category.ts";
import { Button, Dialog, Group, toast, UserText } from "../../ui/index.ts";
import { gameId } from "../catalog.ts";
import { playFault } from "../drafts/campaign-files.ts";
import { type Draft, titleOf } from "../drafts/draft.ts";
import { drafts } from "../drafts/drafts.ts";
import { optionsOf } from "../drafts/play-options.ts";
import { daily } from "../ways/daily/index.ts";
import { endless } from "../ways/endless/index.ts";
import { type Offer, offerDaily, offerEndless, offerLevels } from "./offers.ts";
import type { OnlinePlay } from "./online-play.ts";

interface WayChooserProps {
  play: OnlinePlay;
  /** The way whose level is still being made, if any. */
  making: Signal<string | undefined>;
}

/** Lets the host put another run in the lobby. */
export function WayChooser({ play, making }: WayChooserProps) {
  const { room, presentation, category, signal } = play;
  const { definition } = presentation;

  async function choose(way: string, make: () => Offer | Promise<Offer>): Promise<void> {
    making.value = way;
    try {
      const { run, terms } = await make();
      if (making.value === way && !signal.aborted) room.changeRun(run, terms);
    } catch (error) {
      if (!signal.aborted) toast((error as Error).message, "warning");
    }
    if (making.value === way) making.value = undefined;
  }

  function chooseDraft(draft: Draft): void {
    const fault = playFault(draft);
    if (fault) toast(fault, "warning");
    else void choose(OWN_LEVELS, () => offerLevels(definition, optionsOf(draft)));
  }

  const ways = [
    {
      id: CAMPAIGN.way,
      label: definition.endless ? "Usual game" : "Campaign",
      make: () => offerLevels(definition),
    },
    daily.describe(presentation) && { ...daily, make: () => offerDaily(definition, signal) },
    endless.describe(presentation) && { ...endless, make: () => offerEndless(definition, signal) },
  ].filter((way) => typeof way === "object");
  const own = drafts.read().filter(({ game }) => game === gameId(definition));
  const chosen = making.value ?? category.way;
  const list = (
    <Dialog title="My levels" closeWord="Close">
      <div class="own-levels">
        {own.map((draft) => (
          <Button
            key={draft.id}
            text={<UserText text={titleOf(draft)} />}
            closes
            onPress={() => chooseDraft(draft)}
          />
        ))}
      </div>
    </Dialog>
  );

  return (
    <Group class="choices centred" label="What to play">
      {ways.map(({ id, label, make }) => (
        <Button
          text={label}
          key={id}
          aria-pressed={chosen === id}
          onPress={() => chosen !== id && choose(id, make)}
        />
      ))}
      {own.length > 0 && <Button text="My levels" aria-pressed={chosen === OWN_LEVELS} opens={list} />}
    </Group>
  );
}
