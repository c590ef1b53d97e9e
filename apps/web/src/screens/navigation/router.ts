import { createElement, type FunctionComponent } from "preact";
import { navigate } from "./address.ts";
import { notFoundPage } from "./failures.tsx";
import { followHistory, setAddress } from "./history.ts";
import type { Screen } from "./screen.ts";
import { showScreen } from "./screen-stack.ts";

/** Screens by path. A path that ends in `/*` matches all that starts so, and passes the rest on. */
export type Routes = Record<string, Screen>;

/** A screen whose code is fetched when it first opens. */
export function lazy(load: () => Promise<Screen>): Screen {
  return async (context) => (await load())(context);
}

/** The same for a screen that is one component: give the result its props. */
export function lazyPage<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): (props: Props) => Screen {
  return (props) => async () => createElement(await load(), props);
}

/** Changes the address to that of what the screen now shows, without opening the screen again. */
export function replaceAddress(path: string): void {
  if (location.hash !== `#${path}`) setAddress(`#${path}`);
}

function match(routes: Routes, path: string): { screen: Screen; rest: string } {
  if (Object.hasOwn(routes, path)) return { screen: routes[path], rest: "" };
  const pattern = Object.keys(routes).find((key) => key.endsWith("/*") && path.startsWith(key.slice(0, -1)));
  if (!pattern) return { screen: notFoundPage, rest: "" };
  return { screen: routes[pattern], rest: path.slice(pattern.length - 1) };
}

function showRoute(routes: Routes): Promise<void> {
  const path = location.hash.replace(/^#\/?|\?.*$/g, "").replace(/\/$/, "");
  const { screen, rest } = match(routes, `/${path}`);
  const parent = `/${path.split("/").slice(0, -1).join("/")}`;
  return showScreen(screen, { rest, close: () => navigate(Object.hasOwn(routes, parent) ? parent : "/") });
}

/** Shows the screen that the URL's fragment names, now and whenever it changes. */
export function startRouter(routes: Routes): Promise<void> {
  return followHistory(() => showRoute(routes));
}
