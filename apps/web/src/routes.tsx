import { gameId } from "./screens/catalog.ts";
import { Home } from "./screens/home.tsx";
import { lazy, lazyPage, type Routes } from "./screens/navigation/router.ts";
import { helpScreen, settingsScreen } from "./screens/pages.ts";
import { Title } from "./screens/title.tsx";
import type { Presentation } from "./stage/presentation.ts";

const runsScreen = lazyPage(async () => (await import("./screens/runs.tsx")).Runs);
const scoresScreen = lazyPage(async () => (await import("./screens/scores.tsx")).Scores);

function gameRoutes(presentation: Presentation): Routes {
  const path = `/${encodeURI(gameId(presentation.definition))}`;
  return {
    [path]: () => <Title presentation={presentation} />,
    [`${path}/help`]: helpScreen({ presentation }),
    [`${path}/scores`]: scoresScreen({ presentation }),
    [`${path}/replays`]: runsScreen({ presentation }),
    [`${path}/settings`]: settingsScreen({ games: [presentation] }),
  };
}

const editor = lazy(async () => (await import("./screens/editor/screen.tsx")).editorScreen);
const share = lazy(async () => (await import("./screens/files/link-screen.tsx")).shareScreen);

/** Every address of the site. Wrap a screen in `lazy` to keep its code out of the first download. */
export const routesFor = (presentations: readonly Presentation[]): Routes => ({
  "/": () => <Home />,
  "/settings": settingsScreen({ games: presentations }),
  "/editor": editor,
  "/editor/*": editor,
  "/share": share,
  "/share/*": share,
  "/challenge/*": lazy(
    async () => (await import("./screens/ways/trial/challenge-screen.tsx")).challengeScreen,
  ),
  "/join/*": lazy(async () => (await import("./screens/online/screen.tsx")).joinScreen),
  "/folder": lazy(async () => (await import("./screens/files/folder-screen.tsx")).folderScreen),
  ...Object.assign({}, ...presentations.map(gameRoutes)),
});
