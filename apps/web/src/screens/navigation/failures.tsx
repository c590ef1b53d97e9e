import { Button } from "../../ui/button.tsx";
import { Section } from "../../ui/section.tsx";
import { UserText } from "../../ui/user-text.tsx";
import { Page } from "./page.tsx";

/** What stands in for an address that the site does not have. */
export const notFoundPage = () => (
  <Page title="No such page">
    <Section title="Wrong turn">
      <p>The arcade has no page at this address. The link may have been cut short.</p>
    </Section>
  </Page>
);

/** What stands in for a screen that threw. */
export const failurePage = (error: unknown) => (
  <Page title="That did not open">
    <Section title="What went wrong">
      <p>{error instanceof Error ? error.message : `${error}`}</p>
      <Button primary icon="restart" onPress={() => location.reload()}>
        Reload
      </Button>
    </Section>
  </Page>
);

/** What stands in for a link that cannot be read. Reloading would not help it. */
export const badLinkPage = (title: string, { message }: Error, onLeave: () => void) => (
  <Page title={title} onLeave={onLeave}>
    <Section title="What went wrong">
      <p>
        <UserText>{message}</UserText>
      </p>
    </Section>
  </Page>
);
