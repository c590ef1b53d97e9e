import { presentations } from "../../src/games/index.ts";
import { menuTune } from "../../src/screens/site/menu-tune.ts";

const byGame = (field) =>
  Object.fromEntries(presentations.map((each) => [each.definition.name, each[field]]));

function tunesOf({ definition: { name }, tune, look }) {
  const tunes = [...new Set(look.themes.map(({ music }) => music ?? tune))];
  return tunes.map((each, index) => [index === 0 ? name : `${name} ${index + 1}`, each]);
}

/** The menu's tune, and each game's under the game's name, with a number from its second on. */
export const TUNES = { menu: menuTune, ...Object.fromEntries(presentations.flatMap(tunesOf)) };

/** Each game's own effects, under the game's name. */
export const GAME_EFFECTS = byGame("sounds");
