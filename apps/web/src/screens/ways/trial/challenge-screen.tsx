import { Button } from "../../../ui/button.tsx";
import { Section } from "../../../ui/section.tsx";
import { UserText } from "../../../ui/user-text.tsx";
import { presentationOf } from "../../catalog.ts";
import { badLinkPage } from "../../navigation/failures.tsx";
import { Page } from "../../navigation/page.tsx";
import { navigate } from "../../navigation/router.ts";
import type { Screen } from "../../navigation/screen.ts";
import { pushScreen } from "../../navigation/screen-stack.ts";
import { viewerScreen } from "../../replay/viewer.tsx";
import { type Challenge, readChallenge } from "./challenge.ts";
import { bestRunOf } from "./course.ts";
import { raceScreen } from "./race-screen.tsx";
import { ChangedRules, Times } from "./times.tsx";

const goHome = () => navigate("/");

function Invitation({ challenge }: { challenge: Challenge }) {
  const { name, course, replay, ticks } = challenge;
  const { definition } = course;
  return (
    <Page title="A challenge for you" accent={presentationOf(definition).accent} onLeave={goHome}>
      <Section class="challenge" title={<UserText>{course.title}</UserText>}>
        <p>
          <UserText>{name || "A friend"}</UserText> has finished this level of {definition.title}. Can you be
          faster?
        </p>
        <ChangedRules course={course} />
        <Times course={course} of={{ "To beat": ticks, "Your best": bestRunOf(course)?.ticks }} />
        <div class="actions">
          <Button primary icon="play" onPress={() => pushScreen(raceScreen(course, challenge))}>
            Race
          </Button>
          <Button icon="film" onPress={() => pushScreen(viewerScreen(replay, name))}>
            Watch
          </Button>
        </div>
      </Section>
    </Page>
  );
}

/** Opens a challenge from its link or its file, or says why it cannot. */
export const challengeScreen: Screen = ({ rest }) =>
  readChallenge(rest).then(
    (challenge) => <Invitation challenge={challenge} />,
    (error) => badLinkPage("Cannot open the challenge", error, goHome),
  );
