import { Button, showMessage, UserText } from "../../ui/index.ts";
import { playLevels } from "../play/index.ts";
import { openReplayFile } from "../replay/open-file.ts";
import type { FoundFiles } from "./classify.ts";
import { baseName, bytesToRead, type Entry } from "./entry.ts";

/** A file that is played or watched, and makes no draft. */
export interface Playable {
  readonly name: string;
  readonly verb: "Watch" | "Play";
  open(): Promise<void>;
}

function openReplay({ path, bytes, file }: Entry): Promise<void> {
  if (file || bytes.length < bytesToRead(path))
    return openReplayFile(file ?? new File([new Uint8Array(bytes)], baseName(path)));
  return showMessage(
    "Cannot open it",
    `${baseName(path)}: unzip a replay of over 2 MB, and open it by itself.`,
  );
}

/** The replays among some files, and the levels that cannot be drawn. */
export function playablesOf({ replays, uneditable }: FoundFiles): Playable[] {
  return [
    ...replays.map(
      (entry): Playable => ({ name: baseName(entry.path), verb: "Watch", open: () => openReplay(entry) }),
    ),
    ...uneditable.map(
      ({ game, level, path, rules }): Playable => ({
        name: baseName(path),
        verb: "Play",
        open: () => playLevels(game, { title: path, levels: [level], rules }),
      }),
    ),
  ];
}

/** Each file's name, and a button that closes the dialog and opens the file. */
export function PlayableList({ playables }: { playables: readonly Playable[] }) {
  if (playables.length === 0) return null;
  return (
    <ul class="playables">
      {playables.map(({ name, verb, open }) => (
        <li>
          <UserText text={name} />
          <Button
            text={verb}
            icon={verb === "Watch" ? "film" : "play"}
            label={`${verb} ${name}`}
            closes
            onPress={open}
          />
        </li>
      ))}
    </ul>
  );
}
