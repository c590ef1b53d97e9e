import type { Presentation } from "../stage/presentation.ts";
import { changeSettings, SLOWEST_SPEED, settings } from "../storage/settings.ts";
import { PercentSlider, Section, Toggle } from "../ui/index.ts";
import { BackupPanel } from "./backup/panel.tsx";
import { Page } from "./navigation/page.tsx";
import { KeyEditor } from "./parts/key-editor.tsx";
import { PadEditor } from "./parts/pad-editor.tsx";
import { partnerFor } from "./parts/seats.ts";
import { reducesMotion } from "./site/motion.ts";
import { audio } from "./site/sound.ts";

function tryEffects(effects: number): void {
  changeSettings({ effects });
  audio.playUi("select");
}

/** Sound, comfort, backups, and the keys of the given games. */
export function Settings({ games }: { games: readonly Presentation[] }) {
  const now = settings.read();
  const sharedKeyboards = games.filter((game) => partnerFor(game) === "keyboard");
  return (
    <Page title="Settings" accent={games.length === 1 ? games[0].accent : undefined}>
      <div class="columns">
        <Section title="Sound">
          <PercentSlider label="Music" value={now.music} onChange={(music) => changeSettings({ music })} />
          <PercentSlider label="Effects" value={now.effects} onChange={tryEffects} />
          <Toggle label="Mute" value={now.muted} onChange={(muted) => changeSettings({ muted })} />
        </Section>
        <Section title="Comfort">
          <PercentSlider
            label="Game speed"
            least={SLOWEST_SPEED}
            value={now.speed}
            onChange={(speed) => changeSettings({ speed })}
          />
          <Toggle
            label="Reduced motion"
            value={reducesMotion()}
            onChange={(reducedMotion) => changeSettings({ reducedMotion })}
          />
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
