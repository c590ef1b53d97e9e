import { gameId } from "./screens/catalog.ts";
import { Help } from "./screens/help.tsx";
import { Home } from "./screens/home.tsx";
import { lazy, type Routes } from "./screens/navigation/router.ts";
import { Runs } from "./screens/runs.tsx";
import { Scores } from "./screens/scores.tsx";
import { Settings } from "./screens/settings.tsx";
import { Title } from "./screens/title.tsx";
import type { Presentation } from "./stage/presentation.ts";

function gameRoutes(presentation: Presentation): Routes {
  const path = `/${encodeURI(gameId(presentation.definition))}`;
  return {
    [path]: () => <Title presentation={presentation} />,
    [`${path}/help`]: () => <Help presentation={presentation} />,
    [`${path}/scores`]: () => <Scores presentation={presentation} />,
    [`${path}/replays`]: () => <Runs presentation={presentation} />,
    [`${path}/settings`]: () => <Settings games={[presentation]} />,
  };
}

const editor = lazy(async () => (await import("./screens/editor/screen.tsx")).editorScreen);
const share = lazy(async () => (await import("./screens/files/link-screen.tsx")).shareScreen);

/** Every address of the site. Wrap a screen in `lazy` to keep its code out of the first download. */
export const routesFor = (presentations: readonly Presentation[]): Routes => ({
  "/": () => <Home />,
  "/settings": () => <Settings games={presentations} />,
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
