import { Section, UserLine } from "../../ui/index.ts";
import { type Screen, useTitle } from "../navigation/screen.ts";
import { messageWithPlace } from "../site/error-place.ts";

const TITLE = "Your game did not load";

function LoadFailure({ message }: { message: string }) {
  useTitle(TITLE);
  return (
    <div class="page narrow">
      <h1>{TITLE}</h1>
      <Section title="What went wrong">
        {message.split("\n").map((line) => (
          <UserLine text={line} />
        ))}
        <p class="muted">Mend it and save, and this page loads it again.</p>
      </Section>
    </div>
  );
}

/** The screen for a game that did not load. */
export function loadFailureScreen(error: unknown): Screen {
  let place = "";
  // A syntax error has its place in no field. The browser tells it only to those who hear it reported.
  addEventListener("error", ({ filename, lineno }) => (place = `${filename}:${lineno}`), { once: true });
  reportError(error);
  return () => <LoadFailure message={messageWithPlace(error, place)} />;
}
