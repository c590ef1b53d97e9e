import { Button, classes, type Parent, Section } from "../../ui/index.ts";
import { useScreen, useTitle } from "./screen.ts";

interface PageProps extends Parent {
  title: string;
  /** What the page belongs to, which the browser's tab says first: a game's title. */
  of?: string;
  accent?: string;
  class?: string;
  /** What its Back button does, if not to close the screen. */
  onLeave?(): void;
}

/** A screen that scrolls: a Back button, a heading, then the content. */
export function Page({ title, of, accent, class: more, onLeave, children }: PageProps) {
  const { close } = useScreen();
  useTitle(of ? `${of}: ${title}` : title, accent);
  return (
    <div class={classes("page", more)}>
      <header class="page-header row">
        <Button text="Back" back icon="back" onPress={onLeave ?? close} />
        <h1>{title}</h1>
      </header>
      {children}
    </div>
  );
}

/** A page that is one panel, under a `heading`. */
export const PanelPage = ({ heading, children, ...page }: PageProps & { heading: string }) => (
  <Page {...page}>
    <Section title={heading}>{children}</Section>
  </Page>
);
