import { Actions, Button, Section, UserText } from "../../../ui/index.ts";
import { presentationOf } from "../../catalog.ts";
import { goHome } from "../../navigation/address.ts";
import { badLinkPage } from "../../navigation/failures.tsx";
import { Page } from "../../navigation/page.tsx";
import type { Screen } from "../../navigation/screen.ts";
import { pushScreen } from "../../navigation/screen-stack.ts";
import { RulesLine } from "../../parts/rules-line.tsx";
import { viewerScreen } from "../../replay/viewer.tsx";
import { type Challenge, readChallenge } from "./challenge.ts";
import { bestRunOf } from "./course.ts";
import { raceScreen } from "./race-screen.tsx";
import { Times } from "./times.tsx";

function Invitation({ challenge }: { challenge: Challenge }) {
  const { name, course, replay, ticks } = challenge;
  const { definition, accent } = presentationOf(course.definition);
  return (
    <Page title="A challenge for you" accent={accent} onLeave={goHome}>
      <Section class="challenge" title={course.title}>
        <p>
          <UserText text={name || "A friend"} /> has finished this level of {definition.title}. Can you be
          faster?
        </p>
        <RulesLine rules={course.changedRules} />
        <Times course={course} of={{ "To beat": ticks, "Your best": bestRunOf(course)?.ticks }} />
        <Actions>
          <Button text="Race" primary icon="play" onPress={() => pushScreen(raceScreen(course, challenge))} />
          <Button text="Watch" icon="film" onPress={() => pushScreen(viewerScreen(replay, name))} />
        </Actions>
      </Section>
    </Page>
  );
}

/** Opens a challenge from its link or its file, or says why it cannot. */
export const challengeScreen: Screen = ({ rest }) =>
  readChallenge(rest).then(
    (challenge) => <Invitation challenge={challenge} />,
    (error) => badLinkPage("Cannot open the challenge", error),
  );
