import { NO_SIGNAL } from "../../input/pad-signals.ts";
import type { PadInput, PadLayout } from "../../input/pad-state.ts";
import { connectedPads, listenToPads, type Pad, padLabel } from "../../input/pads.ts";
import type { Presentation } from "../../stage/presentation.ts";
import { devices } from "../../storage/devices.ts";
import {
  announce,
  Button,
  Dialog,
  Section,
  toast,
  UserText,
  useClose,
  useWhileShown,
} from "../../ui/index.ts";

/** Every button of the pad is an answer, so the question withdraws itself. */
const ASK_FOR_MS = 8000;
const DIRECTIONS = ["up", "down", "left", "right"] as const;

type Jobs = Map<PadInput, string>;

/** What each input of a pad does, in the menus and in these games. */
function jobsOf(games: readonly Presentation[]): Jobs {
  const jobs = new Map<PadInput, Set<string>>(DIRECTIONS.map((way) => [way, new Set([`Move ${way}`])]));
  jobs.set("A", new Set(["Choose"])).set("B", new Set(["Back"]));
  for (const { action, label, pad } of games.flatMap(({ controls }) => controls)) {
    const inputs = action.startsWith("aim-") ? [action as PadInput] : pad;
    for (const input of inputs) jobs.set(input, (jobs.get(input) ?? new Set<string>()).add(label));
  }
  return new Map([...jobs].map(([input, labels]) => [input, [...labels].join(", ")]));
}

function storeLayout({ model }: Pad, change: PadLayout | undefined): void {
  devices.update((now) => ({
    ...now,
    pads: { ...now.pads, [model]: change ? { ...now.pads[model], ...change } : {} },
  }));
}

function PadQuestion({ pad, input, jobs }: { pad: Pad; input: PadInput; jobs: Jobs }) {
  const close = useClose();

  function choose(chosen: string, { index }: Pad): void {
    if (index !== pad.index) return;
    const displaced = pad.signalOf(input) ?? NO_SIGNAL;
    const loser = [...jobs.keys()].find((other) => other !== input && pad.signalOf(other) === chosen);
    storeLayout(pad, { ...(loser && { [loser]: displaced }), [input]: chosen });
    close();
    const news = `${jobs.get(input)} is now ${padLabel(input, pad)}.`;
    if (loser) toast(`${news} ${jobs.get(loser)} had that, and is now ${padLabel(loser, pad)}.`, "warning");
    else announce(news);
  }

  useWhileShown((signal) => {
    listenToPads({ signal: choose }, signal);
    AbortSignal.timeout(ASK_FOR_MS).addEventListener("abort", close, { signal });
  });

  return (
    <Dialog title={jobs.get(input) ?? input} closeWord="Cancel">
      <p>Press the button or push the stick that you want, or wait {ASK_FOR_MS / 1000} seconds.</p>
    </Dialog>
  );
}

function PadButtons({ pad, jobs }: { pad: Pad; jobs: Jobs }) {
  return (
    <>
      <p class="muted">
        <UserText text={pad.model ?? "Gamepad"} />
        {!pad.isStandard && ". The browser does not know its layout, so check these."}
      </p>
      <div class="key-rows cells">
        {[...jobs].map(([input, job]) => (
          <div key={input} class="key-row single">
            <span>{job}</span>
            <Button
              text={padLabel(input, pad)}
              label={`${job}, gamepad: ${padLabel(input, pad)}`}
              opens={<PadQuestion pad={pad} input={input} jobs={jobs} />}
            />
          </div>
        ))}
      </div>
      <Button text="Reset gamepad" icon="restart" onPress={() => storeLayout(pad, undefined)} />
    </>
  );
}

/** A panel in which the buttons of any connected gamepad can be changed. */
export function PadEditor({ games }: { games: readonly Presentation[] }) {
  const pads = connectedPads();
  return (
    <Section title="Gamepad">
      {pads.length === 0 && <p class="muted">Press a button on a gamepad to set it up.</p>}
      {pads.map((pad) => (
        <PadButtons key={pad} pad={pad} jobs={jobsOf(games)} />
      ))}
    </Section>
  );
}
