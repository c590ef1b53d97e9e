import type { Presentation } from "../stage/presentation.ts";
import { Picture, useWhileShown } from "../ui/index.ts";
import { GameMenu } from "./game-menu.tsx";
import { useTitle } from "./navigation/screen.ts";
import { Attract } from "./parts/attract.tsx";
import { Logo } from "./parts/logo.tsx";
import { preparePlay } from "./play/index.ts";

const CAST_PX = 64;

/** A game's title screen. Play opens over it, and returns to it. */
export function Title({ presentation }: { presentation: Presentation }) {
  const { definition, accent, manual, cast, pictures } = presentation;
  useTitle(definition.title, accent);
  useWhileShown(preparePlay);
  return (
    <div class="page title">
      <header>
        <Logo title={definition.title} stacked />
        <p class="muted">{manual.tagline}</p>
      </header>
      <div class="showcase">
        <div class="cast">
          {cast.map((name) => (
            <Picture gallery={pictures} name={name} boxPx={CAST_PX} scaledLike={cast[0]} />
          ))}
        </div>
        <Attract presentation={presentation} />
      </div>
      <GameMenu presentation={presentation} />
    </div>
  );
}
