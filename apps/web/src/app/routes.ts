import { presentations } from "../games/index.ts";
import type { Presentation } from "../games/presentation.ts";
import { helpScreen } from "../screens/help.ts";
import { homeScreen } from "../screens/home.ts";
import { runsScreen } from "../screens/runs.ts";
import { scoresScreen } from "../screens/scores.ts";
import { settingsScreen } from "../screens/settings.ts";
import { titleScreen } from "../screens/title.ts";
import type { Routes } from "./router.ts";

function gameRoutes(presentation: Presentation): Routes {
  const path = `/${presentation.definition.name}`;
  return {
    [path]: titleScreen(presentation),
    [`${path}/help`]: helpScreen(presentation),
    [`${path}/scores`]: scoresScreen(presentation),
    [`${path}/replays`]: runsScreen(presentation),
    [`${path}/settings`]: settingsScreen([presentation]),
  };
}

/** Every address of the site. Wrap a screen in `lazy` to keep its code out of the first download. */
export const routes: Routes = {
  "/": homeScreen,
  "/settings": settingsScreen(presentations),
  ...Object.assign({}, ...presentations.map(gameRoutes)),
};
