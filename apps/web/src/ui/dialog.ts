import { createElement } from "preact";
import { asElement } from "./bridge.tsx";
import { type ButtonOptions, button } from "./button.ts";
import { type Child, h, uniqueId } from "./dom.ts";
import { LiveRegion } from "./live-region.tsx";
import { coverArea, coverPage } from "./modal.ts";
import { signScrolling } from "./scroll-sign.ts";

/** A button of a dialog. Pressing it closes the dialog first, unless `keepOpen` is set. */
export interface DialogAction extends ButtonOptions {
  label: string;
  run?: () => void;
  keepOpen?: boolean;
}

/** What a dialog says and offers. */
export interface DialogOptions {
  title: string;
  body?: Child[];
  actions: (DialogAction | false | undefined)[];
  /** More classes: `stacked` puts the actions in a column, `wide` makes room for tables. */
  class?: string;
  /** Closes the dialog when it aborts, as a screen's signal does on leaving. */
  signal?: AbortSignal;
  /** The element that it covers, which must be able to take the focus. By default it covers the page. */
  area?: HTMLElement;
}

/** A dialog that is showing. */
export interface Dialog {
  element: HTMLDialogElement;
  /** Hears the clicks on the dialog and around it. */
  backdrop: HTMLElement;
  close(): void;
}

/** Opens a modal dialog. Escape and the pad's B button press its `back` action, if it has one. */
export function openDialog({
  title,
  body = [],
  actions,
  class: classes = "",
  signal,
  area: given,
}: DialogOptions): Dialog {
  const area = given ?? document.body;
  const id = uniqueId("dialog");
  const [titleId, bodyId] = [uniqueId("title"), uniqueId("body")];
  const life = new AbortController();
  const close = () => life.abort();
  const toButton = (action: DialogAction) =>
    button(
      action.label,
      () => {
        if (!action.keepOpen) close();
        action.run?.();
      },
      action,
    );
  const content = h("div", { id: bodyId, class: "dialog-body" }, ...body);
  const element = h(
    "dialog",
    {
      id,
      "data-part-of-screen": given && !signal && !classes.includes("players"),
      class: `dialog panel ${classes}`,
      "aria-labelledby": titleId,
      "aria-describedby": bodyId,
      closedby: "none",
      on: {
        cancel: (event) => event.preventDefault(),
        // The Enter that opened the dialog must not, by being held, answer it as well.
        keydown: (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
      },
    },
    h("h2", { id: titleId }, title),
    content,
    h("div", { class: "actions" }, ...actions.map((action) => action && toButton(action))),
  );
  const backdrop = area === document.body ? element : h("div", { class: "backdrop" });
  if (signal?.aborted) return { element, backdrop, close };
  signal?.addEventListener("abort", close, { signal: life.signal });
  const news = asElement(createElement(LiveRegion, { place: id }), life.signal);
  element.append(news);
  if (backdrop !== element) backdrop.append(element);
  area.append(backdrop);
  signScrolling(content, life.signal);
  if (backdrop === element) coverPage(element, life.signal);
  else coverArea(element, area, life.signal);
  life.signal.addEventListener("abort", () => backdrop.remove());
  return { element, backdrop, close };
}

/** Tells the player something, a paragraph for each line, and resolves once they have pressed OK. */
export function showMessage(title: string, ...lines: string[]): Promise<void> {
  return new Promise((run) => {
    const body = lines.map((line) => h("p", {}, line));
    openDialog({ title, body, actions: [{ label: "OK", primary: true, back: true, run }] });
  });
}

/** Asks before something that cannot be undone, and resolves to whether the player went ahead. */
export function askFirst(title: string, question: string, goAhead: string): Promise<boolean> {
  return new Promise((resolve) => {
    openDialog({
      title,
      body: [h("p", {}, question)],
      actions: [
        { label: goAhead, run: () => resolve(true) },
        { label: "Cancel", primary: true, back: true, run: () => resolve(false) },
      ],
    });
  });
}
