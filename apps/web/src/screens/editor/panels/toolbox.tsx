import { type LegendEntry, manualOf, resolveRules } from "@tick-arcade/core";
import { useMemo } from "preact/hooks";
import { TILE_PIXELS } from "../../../art/terrain/sides.ts";
import { Button, capitalised, classes, Group, PixelIcon, Pixels, useScrollSign } from "../../../ui/index.ts";
import { entryOf } from "../../drafts/drawing.ts";
import { Layout } from "../../drafts/layout.ts";
import { rulesFault } from "../../drafts/rules.ts";
import { useEditor } from "../editor.ts";
import type { Session } from "../model/session.ts";
import { TILE_KEYS, TOOLS } from "../tools.ts";

/** More than fit in two rows on a phone. */
const MANY_TILES = 15;

function TileButton({ entry: { char, label }, shortcut = "" }: { entry: LegendEntry; shortcut?: string }) {
  const { session, pen, art } = useEditor();
  const picture = useMemo(() => {
    // Among empty cells, so that a tile shows all four of its edges.
    const empty = session.game.format.legend[0].char;
    const grid = [empty.repeat(3), empty + char + empty, empty.repeat(3)];
    const layout = new Layout(art, { grid, seconds: 0 }, session.index);
    return layout.paint({ row: 1, column: 1, rows: 1, columns: 1 }, TILE_PIXELS);
  }, [art.lookAt(session.index)]);
  return (
    <Button
      class="tile"
      icon={<Pixels bitmap={picture} />}
      label={capitalised(label)}
      shortcut={shortcut}
      aria-pressed={pen.char === char && pen.laysTile}
      data-key={shortcut}
      onPress={() => pen.chooseTile(char)}
    />
  );
}

/** What a row of the legend says to authors; or else what its kind, or the help page, says to players. */
function helpOn({ game, draft }: Session, { kind, holds, tile, note }: LegendEntry): string {
  if (note) return note;
  const subject = kind ?? holds ?? tile ?? "";
  const help = game.prefabs.find(({ name }) => name === subject)?.help;
  if (typeof help === "string") return help;
  const rules = rulesFault(game, draft.rules) ? {} : draft.rules;
  if (help) return help(resolveRules(game, rules));
  const entries = manualOf(game, { rules }).help.groups.flatMap(({ entries }) => entries);
  return entries.find(({ pictures }) => pictures.some((name) => name.split(":")[0] === subject))?.text ?? "";
}

/** The tools, and a palette with a button for each row of the game's tile table. */
export function Toolbox() {
  const { session, pen } = useEditor();
  const { format } = session.game;
  const chosen = entryOf(format, pen.char) ?? format.legend[0];
  return (
    <div ref={useScrollSign<HTMLDivElement>()} class="toolbox">
      <p class="caption" aria-hidden="true">
        {TOOLS.find(({ tool }) => tool === pen.tool)?.label}
      </p>
      <Group class="tools" label="Tools">
        {TOOLS.map(({ tool, label, key, icon }) => (
          <Button
            icon={<PixelIcon bitmap={icon} />}
            label={label}
            shortcut={key.toUpperCase()}
            aria-pressed={pen.tool === tool}
            onPress={() => pen.chooseTool(tool)}
          />
        ))}
      </Group>
      <p class="caption" aria-hidden="true">
        {capitalised(chosen.label)}
      </p>
      <Group class={classes("tiles", format.legend.length > MANY_TILES && "many")} label="Tiles">
        {format.legend.slice(1).map((entry, index) => (
          <TileButton entry={entry} shortcut={TILE_KEYS[index]} />
        ))}
      </Group>
      <p class="tile-help muted">{helpOn(session, chosen)}</p>
    </div>
  );
}
