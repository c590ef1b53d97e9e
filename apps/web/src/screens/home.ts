import type { Screen } from "../app/screen.ts";
import { linkButton } from "../ui/button.ts";
import { h } from "../ui/dom.ts";

/** The arcade's front page. */
export const homeScreen: Screen = () => ({
  title: "Tick Arcade",
  element: h(
    "div",
    { class: "page" },
    h("h1", {}, "Tick Arcade"),
    linkButton("Level editor", "/editor", { icon: "pencil" }),
  ),
});
