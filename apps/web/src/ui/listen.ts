type Listeners = { [Type in keyof WindowEventMap]?: (event: WindowEventMap[Type]) => unknown };

/** Hears several sorts of event on one target. */
export function listen(target: EventTarget, options: AddEventListenerOptions, listeners: Listeners): void {
  for (const [type, listener] of Object.entries(listeners))
    target.addEventListener(type, listener as EventListener, options);
}
