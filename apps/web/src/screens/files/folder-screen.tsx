import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, counted, focusFirst, Section, toast, UserText } from "../../ui/index.ts";
import { presentationOf } from "../catalog.ts";
import { isDrawn } from "../drafts/draft.ts";
import { readLevel } from "../drafts/faults.ts";
import { Page, PanelPage } from "../navigation/page.tsx";
import { type Screen, useScreen } from "../navigation/screen.ts";
import { uncover } from "../navigation/screen-stack.ts";
import { OnlineButton } from "../online/button.tsx";
import { RulesLine } from "../parts/rules-line.tsx";
import { playLevels } from "../play/index.ts";
import { stemOf } from "./entry.ts";
import { LevelCards } from "./level-cards.tsx";
import { openFiles } from "./open.tsx";
import { MapNotes, ProblemList } from "./problem-list.tsx";
import { EVENTS_URL, fetchFolder, type ServedFolder } from "./served-folder.ts";

const TITLE = "Level folder";
const SERVER_GONE = "The server has stopped. This page follows the folder again once it is back.";
const ROOM_GOES_ON = "The folder has changed. This room keeps the levels that it began with.";

function play({ game, name, levels, rules, rulesVersion }: ServedFolder, index = 0): void {
  if (levels) void playLevels(game, { title: name, levels, rules, rulesVersion, startLevel: index + 1 });
}

function FolderCards({ folder }: { folder: ServedFolder }) {
  const { game, levels = [], order } = folder;
  if (!isDrawn(game)) return null;
  const drawn = levels.map(({ text, title }, index) => readLevel(game, text, title || order[index]).level);
  return <LevelCards game={game} levels={drawn} onChoose={(index) => play(folder, index)} />;
}

function FolderSection({ folder }: { folder: ServedFolder }) {
  const { game, name, entries, levels, rules, rulesVersion, problems, notes } = folder;
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => void (section.current && focusFirst(section.current)), []);
  const title = levels ? game.title : `${game.title}: ${counted(problems.length, "problem")}`;
  const copying = useRef<Promise<void>>(undefined);
  function edit(): void {
    // The button can be pressed again while the files are read.
    copying.current ??= openFiles(
      entries.map(({ path, bytes }) => new File([new Uint8Array(bytes)], `${stemOf(name)}/${path}`)),
    );
  }
  return (
    <Section ref={section} title={title}>
      <p>
        Watching <UserText text={name} />.{" "}
        {levels
          ? "Save a file, and play starts again at that level."
          : "Mend the file and save it, and play starts again."}
      </p>
      <RulesLine rules={rules} />
      <ProblemList problems={problems} />
      <MapNotes notes={notes} />
      <div class="actions start-actions">
        {levels && <Button text="Play" icon="play" primary onPress={() => play(folder)} />}
        {levels && (
          <OnlineButton definition={game} levels={() => ({ title: name, levels, rules, rulesVersion })} />
        )}
        {isDrawn(game) && <Button text="Edit a copy" icon="pencil" onPress={edit} />}
      </div>
      {levels && <FolderCards folder={folder} />}
    </Section>
  );
}

const contentsOf = ({ entries, rules, rulesVersion }: ServedFolder) =>
  JSON.stringify([entries.map(({ path, bytes }) => `${path} ${bytes}`), rules, rulesVersion]);

/** Plays a folder, and again at each save. It goes on listening while play covers it. */
function WatchedFolder({ first }: { first: ServedFolder }) {
  const { signal } = useScreen();
  const shown = useSignal(first);
  useLayoutEffect(() => {
    let latest = 0;
    /** Without a saved file's name, it only catches up with what was missed while not listening. */
    async function reload(saved?: string): Promise<void> {
      const turn = ++latest;
      const folder = await fetchFolder().catch(() => undefined);
      if (!folder || turn !== latest || signal.aborted) return;
      if (saved === undefined && contentsOf(folder) === contentsOf(shown.value)) return;
      shown.value = folder;
      // Starting again would leave the friend alone in the room.
      if (location.hash.startsWith("#/join/")) return void toast(ROOM_GOES_ON);
      uncover(signal);
      play(folder, Math.max(0, folder.order.indexOf(saved ?? "")));
    }
    const events = new EventSource(EVENTS_URL);
    events.addEventListener("open", () => reload());
    events.addEventListener("change", ({ data }) => reload(JSON.parse(data).name));
    events.addEventListener("error", () => toast(SERVER_GONE, "warning"));
    play(first);
    return () => events.close();
  }, []);
  return (
    <Page title={TITLE} accent={presentationOf(first.game).accent}>
      <FolderSection key={shown.value} folder={shown.value} />
    </Page>
  );
}

/** Plays the folder that `arcade serve --levels` offers, and starts again at a level when its file is saved. */
export const folderScreen: Screen = async () => {
  const first = await fetchFolder();
  if (first) return <WatchedFolder first={first} />;
  return (
    <PanelPage title={TITLE} heading="No folder is being served">
      <p>To play a folder as you edit its files, run: arcade serve --levels FOLDER</p>
    </PanelPage>
  );
};
