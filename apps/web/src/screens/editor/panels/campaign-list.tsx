import { useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { announce, Button, Icon, IconText, UserText, useScrollSign } from "../../../ui/index.ts";
import { orderWarning } from "../../drafts/campaign-files.ts";
import { type DraftLevel, levelTitle, MAX_LEVELS } from "../../drafts/draft.ts";
import { Thumbnail } from "../../drafts/thumbnail.tsx";
import { useEditor } from "../editor.ts";
import { AddLevelDialog } from "./level-chooser.tsx";
import { VERDICTS } from "./verdict-panel.tsx";

const DRAG_TYPE = "application/x-tick-arcade-level";
/** The campaign is checked as a whole once the levels have been left alone for this long. */
const CHECK_DELAY_MS = 400;

const carriesLevel = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes(DRAG_TYPE);

/** One place in the list. Rows stay as levels move through them, and so keep the focus. */
function LevelRow({ level, index }: { level: DraftLevel; index: number }) {
  const { session, proofs } = useEditor();
  // Computed, so that an edit draws again only its own row, of up to hundreds.
  const verdict = useComputed(() => proofs.verdictOn(session.levels[index] ?? level).verdict).value;
  const isOpen = useComputed(() => index === session.index).value;
  return (
    <li
      class="row"
      draggable
      onDragStart={({ dataTransfer }) => dataTransfer?.setData(DRAG_TYPE, `${index}`)}
      onDragOver={(event) => carriesLevel(event) && event.preventDefault()}
      onDrop={(event) =>
        carriesLevel(event) && session.move(Number(event.dataTransfer?.getData(DRAG_TYPE)), index)
      }
    >
      <button type="button" aria-current={isOpen} onClick={() => session.select(index)}>
        <Thumbnail game={session.game} drawing={level} index={index} />
        <span class="level-name">
          {level.name.trim() && `${index + 1}. `}
          <UserText text={levelTitle(level, index)} />
        </span>
        <IconText class="level-state" data-verdict={verdict} {...VERDICTS[verdict]} />
      </button>
    </li>
  );
}

function OrderWarning() {
  const { game, levels } = useEditor().session;
  const warning = useSignal<string>();
  useLayoutEffect(() => {
    const timer = setTimeout(() => (warning.value = orderWarning(game, levels)), CHECK_DELAY_MS);
    return () => clearTimeout(timer);
  }, [levels]);
  return (
    <p class="campaign-warning" role="status">
      {warning.value && <Icon name="warning" />}
      {warning.value}
    </p>
  );
}

/** The draft's levels in play order, each with its verdict. */
export function CampaignList() {
  const { session } = useEditor();
  const { levels, level, index } = session;
  const isFull = levels.length >= MAX_LEVELS;
  const scroller = useScrollSign<HTMLDivElement>();
  useLayoutEffect(() => {
    scroller.current?.querySelectorAll("li")[index].scrollIntoView({ block: "nearest" });
  }, [index, levels.length]);

  const copy = () => session.insert({ ...level });
  const isLast = index === levels.length - 1;

  function move(by: number): void {
    const place = index + by;
    session.move(index, place);
    announce(`Moved to place ${place + 1} of ${levels.length}`);
  }

  return (
    <section class="campaign" aria-label="Campaign">
      <div ref={scroller} class="campaign-scroller">
        <ol class="campaign-levels">
          {levels.map((each, place) => (
            <LevelRow level={each} index={place} />
          ))}
        </ol>
      </div>
      <OrderWarning />
      <div class="button-row">
        <Button label="Add a level" icon="plus" disabled={isFull} opens={<AddLevelDialog />} />
        <Button label="Duplicate level" icon="copy" disabled={isFull} onPress={copy} />
        <Button label="Move level up" icon="up" repeats disabled={index === 0} onPress={() => move(-1)} />
        <Button label="Move level down" icon="down" repeats disabled={isLast} onPress={() => move(1)} />
        <Button
          label="Remove level"
          icon="bin"
          disabled={levels.length < 2}
          onPress={() => session.remove()}
        />
      </div>
    </section>
  );
}
