import { Button, UserLine } from "../../ui/index.ts";
import { goHome } from "./address.ts";
import { PanelPage } from "./page.tsx";

/** What stands in for an address that the site does not have. */
export const notFoundPage = () => (
  <PanelPage title="No such page" heading="Wrong turn">
    <p>The arcade has no page at this address. The link may have been cut short.</p>
  </PanelPage>
);

/** What stands in for a screen that threw. */
export const failurePage = (error: unknown) => (
  <PanelPage title="That did not open" heading="What went wrong">
    <p>{error instanceof Error ? error.message : `${error}`}</p>
    <Button text="Reload" primary icon="restart" onPress={() => location.reload()} />
  </PanelPage>
);

/** What stands in for a link that cannot be read. Reloading would not help it. */
export const badLinkPage = (title: string, { message }: Error) => (
  <PanelPage title={title} onLeave={goHome} heading="What went wrong">
    <UserLine text={message} />
  </PanelPage>
);
