import { signal as createSignal } from "@preact/signals";
import { type Game, type Run, runOf } from "@tick-arcade/core";
import { watchGamepads } from "../input/gamepad.ts";
import { learnKeyboardLayout, watchLegends } from "../input/keyboard-layout.ts";
import { PARTNERS, type Partner } from "../input/two-players.ts";
import { freshSeed } from "../player/fresh-seed.ts";
import { createViewer } from "../player/viewer.ts";
import type { Presentation } from "../stage/presentation.ts";
import { follow, listenForMenuKeys } from "../ui/index.ts";
import { listen } from "../ui/listen.ts";
import { createSwitch } from "../ui/switch.ts";
import type { Arcade, ArcadeOptions } from "./api.d.ts";
import type { Content } from "./content.ts";
import { loadLevels, loadReplay } from "./files.ts";
import { loadGame } from "./games.ts";
import { createHost } from "./host.tsx";
import { createPlay } from "./play.tsx";
import { followPresence } from "./presence.ts";
import { createSound } from "./sound.tsx";
import { lendFont } from "./styles.ts";
import { watch } from "./watch.tsx";

/** A player in a frame. It shows nothing until it is told that it is in the page. */
export interface Mounted {
  arcade: Omit<Arcade, "destroy">;
  /** Out of the page it pauses, keeps its run, and holds nothing of the page's. Call it after a move too. */
  setInPage(isInPage: boolean): void;
}

/** What works the second player, if the options ask for one. */
function partnerIn(
  { players, partner }: ArcadeOptions,
  { definition, hasBots }: Presentation,
): Partner | undefined {
  if (players !== undefined && players !== 1 && players !== 2)
    throw new Error(`players: expected 1 or 2, not ${players}.`);
  if (partner === undefined) return players === 2 ? "keyboard" : undefined;
  if (!PARTNERS.includes(partner))
    throw new Error(`partner: expected one of ${PARTNERS.join(", ")}, not "${partner}".`);
  if (players === 1) throw new Error("A partner needs two players, so leave out players or partner.");
  if (partner === "bot" && !hasBots) throw new Error(`partner: the bot cannot play ${definition.title}.`);
  return partner;
}

/** Loads what the options name, and keeps it in a frame until the signal aborts. */
export async function start(
  frame: ShadowRoot,
  options: ArcadeOptions,
  fail: (error: unknown) => void,
  signal: AbortSignal,
): Promise<Mounted> {
  void learnKeyboardLayout();
  const replay = await loadReplay(options, signal);
  const presentation = await loadGame(options.game ?? replay?.game, options);
  const levels = await loadLevels(presentation.definition, options, signal);
  const partner = createSignal(partnerIn(options, presentation));
  signal.throwIfAborted();
  const sound = createSound(options.muted === true, () =>
    frame.host.dispatchEvent(new Event("volumechange")),
  );
  const { host, present } = createHost(frame, { audio: sound.audio, fail }, signal);
  const { area } = host;
  const barButtons = <sound.MuteButton />;
  let content = createContent(options.autoplay === true);
  let regainFocus = () => {};

  const setShown = createSwitch((whileShown) => {
    lendFont(whileShown);
    follow(host.reducesMotion, (reduced) => area.classList.toggle("reduced-motion", reduced), whileShown);
    // Before the player's own leave-taking, which closes any dialog that this opens.
    whileShown.addEventListener("abort", content.pause);
    content.show(whileShown);
    regainFocus = followPresence(area, content.run, takeDevices, whileShown);
  });

  function nextRun(): Run {
    const { seed = freshSeed(), rules, rulesVersion } = options;
    const players = partner.value ? 2 : 1;
    return runOf(presentation.definition, { seed, players, rules, rulesVersion, ...levels });
  }

  function createContent(autoplay: boolean): Content {
    if (replay) return watch(createViewer({ host, presentation, replay }), barButtons, autoplay);
    const [run, ownLevels] = [nextRun(), levels.levels !== undefined];
    return createPlay({ host, presentation, run, ownLevels, barButtons, autoplay, partner, restart, onEnd });
  }

  function takeDevices(whileInUse: AbortSignal): void {
    sound.open(whileInUse);
    watchLegends(whileInUse);
    listenForMenuKeys(area, whileInUse);
    watchGamepads(area, whileInUse);
    content.listen(whileInUse);
    // A key that the player has taken must not turn the page's slides as well.
    const keep = (event: Event) => event.defaultPrevented && event.stopPropagation();
    listen(frame, { signal: whileInUse }, { keydown: keep, keyup: keep });
  }

  function restart(autoplay: boolean): void {
    setShown(false);
    content = createContent(autoplay);
    present(content);
    setShown(true);
  }

  function onEnd({ phase, score, level }: Game): void {
    frame.host.dispatchEvent(new CustomEvent("end", { bubbles: true, detail: { phase, score, level } }));
  }

  area.style.setProperty("--accent", presentation.accent);
  present(content);
  signal.addEventListener("abort", () => setShown(false));
  return {
    setInPage(isInPage) {
      setShown(isInPage && !signal.aborted);
      regainFocus();
    },
    arcade: {
      get game() {
        return content.game;
      },
      get paused() {
        return content.isPaused();
      },
      get muted() {
        return sound.isMuted();
      },
      set muted(muted) {
        sound.mute(Boolean(muted));
      },
      play: () => content.play(),
      pause: () => content.pause(),
    },
  };
}
