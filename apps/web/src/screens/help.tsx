import { type Game, type HelpEntry, manualOf } from "@tick-arcade/core";
import type { Gallery } from "../art/gallery.ts";
import { WhoHasWhat } from "../player/who-has-what.tsx";
import type { Presentation } from "../stage/presentation.ts";
import { Gauge, Picture, Section } from "../ui/index.ts";
import { Page } from "./navigation/page.tsx";
import { controlsOf } from "./parts/chosen-keys.ts";
import { partnerFor } from "./parts/seats.ts";

const PICTURE_PX = { alone: 96, together: 40, overGauge: 64 };
const CTRL_TIP = "Ctrl+W closes a tab: if you move with WASD, do not use Ctrl.";

function Entry({ name, pictures, gauge, text, gallery }: HelpEntry & { gallery: Gallery }) {
  const boxPx = PICTURE_PX[gauge ? "overGauge" : pictures.length > 1 ? "together" : "alone"];
  return (
    <li class="row">
      <div class="help-picture framed" role="img" aria-label={gauge ? `${name}, and its gauge` : name}>
        {pictures.map((picture) => (
          <Picture gallery={gallery} name={picture} boxPx={boxPx} />
        ))}
        {gauge && <Gauge label={name} share={0.7} />}
      </div>
      <div>
        <h3>{name}</h3>
        <p class="muted">{text}</p>
      </div>
    </li>
  );
}

export interface HelpProps {
  presentation: Presentation;
  /** A run's game, for its rules. */
  game?: Game;
  /** That of a way to play, in place of the campaign's. */
  goal?: string | undefined;
}

/** A game's help page: its goal, its controls, and every object with its picture. */
export function Help({ presentation, game, goal }: HelpProps) {
  const { definition, accent, pictures } = presentation;
  const partner = game?.options.players === 1 ? undefined : partnerFor(presentation);
  const { help } = manualOf(game ?? definition, { players: partner ? 2 : 1 });
  const controls = controlsOf(presentation, partner);
  const usesCtrl = controls.some(({ keys }) => keys.some((key) => key.startsWith("Control")));
  const tips = usesCtrl ? [...help.tips, CTRL_TIP] : help.tips;
  return (
    <Page title={help.title} of={definition.title} accent={accent}>
      <p class="lead">{goal ?? help.goal}</p>
      {help.groups.map(({ title, entries }) => (
        <Section title={title}>
          <ul class="help-entries cells">
            {entries.map((entry) => (
              <Entry {...entry} gallery={pictures} />
            ))}
          </ul>
        </Section>
      ))}
      <div class="columns">
        <Section title="Controls">
          <WhoHasWhat gallery={pictures} controls={controls} partner={partner} />
        </Section>
        {tips.length > 0 && (
          <Section title="Good to know">
            <ul class="tips">
              {tips.map((tip) => (
                <li>{tip}</li>
              ))}
            </ul>
          </Section>
        )}
      </div>
    </Page>
  );
}
