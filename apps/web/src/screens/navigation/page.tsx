import type { ComponentChildren } from "preact";
import { Button } from "../../ui/button.tsx";
import { useScreen, useTitle } from "./screen.ts";

interface PageProps {
  title: string;
  /** What the page belongs to, which the browser's tab says first: a game's title. */
  of?: string;
  accent?: string;
  class?: string;
  /** What its Back button does, if not to close the screen. */
  onLeave?(): void;
  children: ComponentChildren;
}

/** A screen that scrolls: a Back button, a heading, then the content. */
export function Page({ title, of, accent, class: more = "", onLeave, children }: PageProps) {
  const { close } = useScreen();
  useTitle(of ? `${of}: ${title}` : title, accent);
  return (
    <div class={`page ${more}`}>
      <header class="page-header">
        <Button back icon="back" onPress={onLeave ?? close}>
          Back
        </Button>
        <h1>{title}</h1>
      </header>
      {children}
    </div>
  );
}
