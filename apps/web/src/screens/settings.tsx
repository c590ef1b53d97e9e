import type { Presentation } from "../stage/presentation.ts";
import { type Settings as Choices, changeSettings, SLOWEST_SPEED, settings } from "../storage/settings.ts";
import { PercentSlider, Section, Toggle } from "../ui/index.ts";
import { BackupPanel } from "./backup/panel.tsx";
import { Page } from "./navigation/page.tsx";
import { KeyEditor } from "./parts/key-editor.tsx";
import { PadEditor } from "./parts/pad-editor.tsx";
import { partnerFor } from "./parts/seats.ts";
import { reducesMotion } from "./site/motion.ts";
import { audio } from "./site/sound.ts";

/** The props of the field for one setting. */
const setting = <Name extends keyof Choices>(name: Name) => ({
  value: settings.read()[name],
  onChange: (value: Choices[Name]) => changeSettings({ [name]: value }),
});

function tryEffects(effects: number): void {
  changeSettings({ effects });
  audio.playUi("select");
}

/** Sound, comfort, backups, and the keys of the given games. */
export function Settings({ games }: { games: readonly Presentation[] }) {
  const sharedKeyboards = games.filter((game) => partnerFor(game) === "keyboard");
  return (
    <Page title="Settings" accent={games.length === 1 ? games[0].accent : undefined}>
      <div class="columns">
        <Section title="Sound">
          <PercentSlider label="Music" {...setting("music")} />
          <PercentSlider label="Effects" {...setting("effects")} onChange={tryEffects} />
          <Toggle label="Mute" {...setting("muted")} />
        </Section>
        <Section title="Comfort">
          <PercentSlider label="Game speed" least={SLOWEST_SPEED} {...setting("speed")} />
          <Toggle label="Reduced motion" {...setting("reducedMotion")} value={reducesMotion()} />
          <p class="muted">A run below full speed is marked Slow in the high scores.</p>
        </Section>
      </div>
      <BackupPanel />
      {games.map((game) => (
        <KeyEditor presentation={game} />
      ))}
      {sharedKeyboards.map((game) => (
        <KeyEditor presentation={game} partner="keyboard" />
      ))}
      <PadEditor games={games} />
    </Page>
  );
}
