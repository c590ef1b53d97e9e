import type { Presentation } from "../stage/presentation.ts";
import { recentRuns, runToContinue, type SavedRun } from "../storage/runs.ts";
import { changeSettings } from "../storage/settings.ts";
import { button, linkButton } from "../ui/button.ts";
import { fill, h } from "../ui/dom.ts";
import { focusFirst } from "../ui/menu-navigation.ts";
import { pictureMaker } from "../ui/picture.ts";
import { gameId } from "./catalog.ts";
import type { Screen } from "./navigation/screen.ts";
import { attractPicture } from "./parts/attract.ts";
import { openLevelSelect } from "./parts/level-select.ts";
import { logo } from "./parts/logo.ts";
import { nameField } from "./parts/name-field.ts";
import { continueButton } from "./parts/results.ts";
import { playersButton } from "./parts/seats.ts";
import { preparePlay, startNewRun } from "./play/index.ts";
import { takeRestart } from "./play/restart.ts";
import { audio } from "./site/sound.ts";
import { continueAnyRun, waysToPlay } from "./ways/index.ts";
import { openWaysMenu, waysOf } from "./ways/menu.ts";

const CAST_PX = 64;

/** The name box, if the game has one, and the way to start a run that checks it. */
function starter(presentation: Presentation) {
  const name = presentation.manual.asksName ? nameField("Username", () => start()) : undefined;
  function takeName(): boolean {
    if (name?.input.value.trim() === "") {
      name.setError("Please enter a username to start.");
      name.input.focus();
      audio.playUi("error");
      return false;
    }
    if (name) changeSettings({ name: name.input.value });
    return true;
  }
  function start(level = 1): void {
    if (takeName()) startNewRun(presentation.definition, level);
  }
  /** It takes the focus only while it is empty. */
  function nameBox(): HTMLElement | undefined {
    name?.input.toggleAttribute("data-autofocus", name.input.value === "");
    return name?.element;
  }
  return { nameBox, start, takeName };
}

/** The link to the list of runs, which counts the unfinished ones unless Continue has them all. */
function runsLink(game: string, offered: SavedRun | undefined): HTMLElement {
  const { length } = recentRuns(game).filter(({ open }) => open);
  const link = linkButton("Runs", `/${game}/replays`, { icon: "film" });
  if (length > (offered ? 1 : 0))
    link.append(
      h("span", { class: "count" }, `${length}`, h("span", { class: "visually-hidden" }, " unfinished")),
    );
  return link;
}

function menuItems(
  presentation: Presentation,
  { start, takeName }: ReturnType<typeof starter>,
  signal: AbortSignal,
) {
  const name = gameId(presentation.definition);
  const saved = runToContinue(name);
  const way = waysToPlay.find(({ id }) => id === saved?.category.way);
  const continues = !takeRestart(name) && saved !== undefined;
  const chooseLevel = () => openLevelSelect(presentation, start, signal);
  const chooseWay = () => takeName() && openWaysMenu({ presentation, signal });
  return [
    saved && continueButton(saved, () => continueAnyRun(saved), { way: way?.label, primary: continues }),
    h(
      "div",
      { class: "starts" },
      button("Start", start, { primary: !continues, icon: saved ? undefined : "play" }),
      waysOf(presentation).length > 0 &&
        button("More ways", chooseWay, { attributes: { "aria-label": "More ways to play" } }),
      playersButton(presentation, signal),
    ),
    h(
      "div",
      { class: "minor" },
      linkButton(presentation.manual.help.title, `/${name}/help`, { icon: "help" }),
      !presentation.manual.endless && button("Levels", chooseLevel, { icon: "grid" }),
      linkButton("Scores", `/${name}/scores`, { icon: "trophy" }),
      runsLink(name, saved),
      linkButton("Settings", `/${name}/settings`, { icon: "gear" }),
      linkButton("Exit", "/", { back: true, icon: "back" }),
    ),
  ];
}

/** A game's title screen and menu. Play opens over it, and returns to it. */
export function titleScreen(presentation: Presentation): Screen {
  const { definition, accent, manual, cast } = presentation;
  return async ({ signal }) => {
    const picture = pictureMaker(presentation.pictures);
    const starting = starter(presentation);
    const attract = attractPicture(presentation);
    const menu = h("nav", { class: "menu", "aria-label": "Menu" });
    const element = h(
      "div",
      { class: "page title" },
      h("header", {}, logo(definition.title, true), h("p", { class: "muted" }, manual.tagline)),
      h(
        "div",
        { class: "showcase" },
        h("div", { class: "cast" }, ...cast.map((name) => picture(name, CAST_PX, cast[0]))),
        attract.element,
      ),
      menu,
    );
    function onShow(whileShown: AbortSignal): void {
      void attract.play(whileShown);
      fill(menu, starting.nameBox(), ...menuItems(presentation, starting, signal));
      focusFirst(menu);
      preparePlay();
    }
    return { title: definition.title, accent, element, onShow };
  };
}
