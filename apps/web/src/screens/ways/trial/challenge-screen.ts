import { button } from "../../../ui/button.ts";
import { fill, h, userText } from "../../../ui/dom.ts";
import { page, section } from "../../../ui/page.ts";
import { presentationOf } from "../../catalog.ts";
import { navigate } from "../../navigation/router.ts";
import type { Screen, View } from "../../navigation/screen.ts";
import { pushScreen } from "../../navigation/screen-stack.ts";
import { viewerScreen } from "../../replay/viewer.ts";
import { type Challenge, readChallenge } from "./challenge.ts";
import { bestRunOf } from "./course.ts";
import { raceScreen } from "./race.ts";
import { changedRules, times } from "./words.ts";

const close = () => navigate("/");

function invitation(challenge: Challenge): View {
  const { name, course, replay, ticks } = challenge;
  const { definition } = course;
  const title = "A challenge for you";
  const figures = h("div");
  const content = h(
    "section",
    { class: "panel challenge" },
    h("h2", {}, userText(course.title)),
    h(
      "p",
      {},
      userText(name || "A friend"),
      ` has finished this level of ${definition.title}. Can you be faster?`,
    ),
    changedRules(course),
    figures,
    h(
      "div",
      { class: "actions" },
      button("Race", () => pushScreen(raceScreen(course, challenge)), { icon: "play", primary: true }),
      button("Watch", () => pushScreen(viewerScreen(replay, name)), { icon: "film" }),
    ),
  );
  return {
    title,
    accent: presentationOf(definition).accent,
    element: page(title, close, content),
    onShow: () => fill(figures, times(course, { "To beat": ticks, "Your best": bestRunOf(course)?.ticks })),
  };
}

/** Opens a challenge from its link or its file, or says why it cannot. */
export const challengeScreen: Screen = async ({ rest }) => {
  try {
    return invitation(await readChallenge(rest));
  } catch (error) {
    const title = "Cannot open the challenge";
    const reason = h("p", {}, userText((error as Error).message));
    return { title, element: page(title, close, section("What went wrong", reason)) };
  }
};
