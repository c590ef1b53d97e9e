import { Mute } from "../player/mute.tsx";
import type { Presentation } from "../stage/presentation.ts";
import { runToContinue } from "../storage/runs.ts";
import { highScores } from "../storage/scores.ts";
import { changeSettings, settings } from "../storage/settings.ts";
import { Actions, Button, IconText } from "../ui/index.ts";
import { gameId, siteGames } from "./catalog.ts";
import { useTitle } from "./navigation/screen.ts";
import { Attract } from "./parts/attract.tsx";
import { Logo } from "./parts/logo.tsx";
import { chooseReplayFile } from "./replay/open-file.ts";

function Card({ presentation }: { presentation: Presentation }) {
  const { definition, manual, accent } = presentation;
  const game = gameId(definition);
  const best = highScores(game).at(0)?.score ?? 0;
  return (
    <a class="card panel" href={`#/${game}`} style={{ "--accent": accent }}>
      <Attract presentation={presentation} />
      <h2>{definition.title}</h2>
      <p class="muted">{manual.tagline}</p>
      <p class="card-foot">
        <IconText class="card-play" icon="play" text={runToContinue(game) ? "Continue" : "Play"} />
        {best > 0 && <IconText icon="trophy" text={`Best ${best}`} />}
      </p>
    </a>
  );
}

/** The arcade's front page: a card for each game, and the ways to the editor and the settings. */
export function Home() {
  useTitle();
  return (
    <div class="page home">
      <header>
        <Logo title="Tick Arcade" />
        <p class="muted slogan">No coins. Rewind any time.</p>
      </header>
      <nav class="cards" aria-label="Games">
        {siteGames().map((presentation) => (
          <Card presentation={presentation} />
        ))}
      </nav>
      <Actions>
        <Button text="Level editor" icon="pencil" to="/editor" />
        <Button text="Open replay" icon="film" onPress={chooseReplayFile} />
        <Button text="Settings" icon="gear" to="/settings" />
        <Mute isMuted={settings.read().muted} onChange={(muted) => changeSettings({ muted })} />
      </Actions>
    </div>
  );
}
