const UNTYPED_INPUTS = new Set(["button", "checkbox", "file", "radio", "range", "submit"]);

/** Whether keys pressed on this target write text, and so must trigger nothing else. */
export function takesText(target: EventTarget | null): boolean {
  if (target instanceof HTMLInputElement) return !UNTYPED_INPUTS.has(target.type);
  return target instanceof HTMLTextAreaElement;
}

/** What has the focus, if that is this element or lies within it. It works inside a shadow root too. */
export function focusedIn(element: Element): HTMLElement | undefined {
  const { activeElement } = element.getRootNode() as Partial<DocumentOrShadowRoot>;
  return activeElement instanceof HTMLElement && element.contains(activeElement) ? activeElement : undefined;
}
