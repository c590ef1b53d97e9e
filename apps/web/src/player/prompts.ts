import { levelTitle, promptOf, type Status } from "@tick-arcade/core";
import { type Child, h, userText } from "../ui/dom.ts";
import type { PlayDialog, PlayerContext } from "./context.ts";
import { commonActions } from "./menus.ts";
import { saveReplayFile } from "./save-replay.ts";

type Content = Omit<PlayDialog, "title">;

const PICTURE_PX = 80;

function figures(values: Record<string, Child>): HTMLElement {
  const pair = ([label, value]: [string, Child]) =>
    value && h("div", {}, h("dt", {}, label), h("dd", {}, value));
  return h("dl", { class: "figures" }, ...Object.entries(values).map(pair));
}

function ending(context: PlayerContext): Content {
  const { presentation, recorder, name } = context;
  const { score, level, phase } = recorder.game;
  const player = presentation.manual.asksName && name && userText(name);
  return {
    body: [figures({ Player: player, Score: `${score}`, Level: `${level}` })],
    actions: [
      { label: "Save replay", icon: "save", keepOpen: true, run: () => saveReplayFile(recorder.toReplay()) },
      phase !== "won" && commonActions(context).rewind,
    ],
  };
}

function interlude(
  context: PlayerContext,
  { lives, score, level }: Pick<Status, "lives" | "score" | "level">,
): Content {
  const { game } = context.recorder;
  const { confirm } = context.session;
  const { rewind, showMe } = commonActions(context);
  const setback = game.phase !== "level-complete";
  const next = !setback && levelTitle(game.definition, game.options.levels[level - 1]);
  return {
    body: [
      figures({ Lives: `${lives}`, Score: `${score}` }),
      next && h("p", { class: "level-name" }, "Next: ", userText(next)),
    ],
    actions: [
      { label: "Continue", icon: "play", primary: true, run: confirm },
      setback && rewind,
      setback && showMe,
    ],
    onClickAnywhere: confirm,
  };
}

/** The screen that the game waits at: between lives and levels, or at its end. */
export function prompt(context: PlayerContext): PlayDialog {
  const { game } = context.recorder;
  const { isOver, wasEnded } = context.session;
  const words = promptOf(game, { ownLevels: context.ownLevels === true, ended: wasEnded });
  const content = isOver ? ending(context) : interlude(context, words);
  const lead = h(
    "p",
    { class: "prompt-lead" },
    h("span", { class: "emblem" }, context.display.picture(words.picture, PICTURE_PX)),
    words.text,
  );
  const body = [lead, ...content.body];
  return { ...content, title: words.title, class: `paired prompt ${game.phase}`, body };
}
