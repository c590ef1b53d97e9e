import { TextField } from "../../../ui/index.ts";
import { MAX_NAME_LENGTH } from "../../drafts/draft.ts";
import { type Extent, extentOf, resize } from "../../drafts/drawing.ts";
import { useEditor } from "../editor.ts";
import { NumberField } from "./number-field.tsx";

/** For a game that sets no limit of its own: what fits the box. */
const MAX_SECONDS = 99_999;

function SizeField({ label, side }: { label: string; side: keyof Extent }) {
  const { session } = useEditor();
  const { sides, widths = sides } = session.game.format;
  const range = side === "columns" ? widths : sides;
  if (range[0] === range[1]) return null;
  const read = () => extentOf(session.level)[side];
  const write = (cells: number) =>
    session.type(side, (level) => ({
      name: level.name,
      ...resize(session.game, level, { ...extentOf(level), [side]: cells }),
    }));
  const waits = (cells: number) => cells < read();
  return <NumberField box={side} label={label} range={range} read={read} waits={waits} write={write} />;
}

/** The open level's name, and its size and time limit where its game leaves a choice. */
export function LevelSettings() {
  const { session } = useEditor();
  const { timed, maxSeconds = MAX_SECONDS } = session.game.format;
  return (
    <div class="level-settings">
      <TextField
        label="Level name"
        placeholder={`Name level ${session.index + 1}`}
        maxLength={MAX_NAME_LENGTH}
        value={session.level.name}
        onChange={(name) => session.type("name", (level) => ({ ...level, name }))}
        onConfirm={() => session.endTyping()}
      />
      <SizeField label="Columns" side="columns" />
      <SizeField label="Rows" side="rows" />
      {timed && (
        <NumberField
          box="seconds"
          label="Seconds"
          placeholder="None"
          range={[0, maxSeconds]}
          read={() => session.level.seconds}
          write={(seconds) => session.type("seconds", ({ name, grid }) => ({ name, grid, seconds }))}
        />
      )}
    </div>
  );
}
