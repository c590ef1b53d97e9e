import type { Signal } from "@preact/signals";
import { CAMPAIGN, OWN_LEVELS } from "../../storage/category.ts";
import { Button } from "../../ui/button.tsx";
import { type Closable, closing, Dialog, DialogButton } from "../../ui/dialog.tsx";
import { Group } from "../../ui/group.tsx";
import { toast } from "../../ui/notices.ts";
import { UserText } from "../../ui/user-text.tsx";
import { gameId } from "../catalog.ts";
import { playFault } from "../drafts/campaign-files.ts";
import { type Draft, titleOf } from "../drafts/draft.ts";
import { drafts } from "../drafts/drafts.ts";
import { optionsOf } from "../drafts/play-options.ts";
import { daily } from "../ways/daily/index.ts";
import { endless } from "../ways/endless/index.ts";
import { type Offer, offerDaily, offerEndless, offerLevels } from "./offers.ts";
import type { OnlinePlay } from "./online-play.ts";

interface DraftListProps extends Closable {
  own: readonly Draft[];
  onChoose(draft: Draft): void;
}

function DraftList({ own, onChoose, onClose }: DraftListProps) {
  const actions = own.map((draft) => (
    <Button key={draft.id} onPress={closing(onClose, () => onChoose(draft))}>
      <UserText>{titleOf(draft)}</UserText>
    </Button>
  ));
  return (
    <Dialog title="My levels" onClose={onClose}>
      <div class="own-levels">{actions}</div>
    </Dialog>
  );
}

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

  const offerDraft = (draft: Draft) => {
    const fault = playFault(draft);
    if (fault) throw new Error(fault);
    return offerLevels(definition, optionsOf(draft));
  };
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

  return (
    <Group class="choices" label="What to play">
      {ways.map(({ id, label, make }) => (
        <Button key={id} aria-pressed={chosen === id} onPress={() => chosen !== id && choose(id, make)}>
          {label}
        </Button>
      ))}
      {own.length > 0 && (
        <DialogButton
          aria-pressed={chosen === OWN_LEVELS}
          dialog={(close) => (
            <DraftList
              own={own}
              onChoose={(draft) => choose(OWN_LEVELS, () => offerDraft(draft))}
              onClose={close}
            />
          )}
        >
          My levels
        </DialogButton>
      )}
    </Group>
  );
}
