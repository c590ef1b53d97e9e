import type { ArcadeOptions, RunningGame } from "./api.d.ts";
import { ATTRIBUTES, readAttributes } from "./attributes.ts";
import { createFrame, mountIn } from "./frame.ts";
import { readOptions } from "./options.ts";
import { FLAGS, readProperty, reflectAttributes, VALUES, writeProperty } from "./properties.ts";
import type { Mounted } from "./start.tsx";

/** The options that a script can give as objects, which no attribute holds. */
type Objects = Pick<ArcadeOptions, "game" | "replay">;

/** Defines the element that plays what its attributes name. As a video does, it keeps its place out of the page. */
export function defineElement(tag: string): void {
  class TickArcade extends HTMLElement {
    static observedAttributes = Object.keys(ATTRIBUTES);
    readonly #frame = createFrame(this);
    /** Of what is loading or on show. There is none before the first start, or after a failure. */
    #life: AbortController | undefined;
    #mounted: Mounted | undefined;
    #objects: Objects = {};
    /** What the page asked for while there was no game on show. */
    #asked: "play" | "pause" | undefined;
    #hadFocus = false;

    constructor() {
      super();
      this.addEventListener("volumechange", () => this.toggleAttribute("muted", this.#mounted?.arcade.muted));
      this.addEventListener("error", () => (this.#life = this.#mounted = undefined));
    }

    get game(): RunningGame | undefined {
      return this.#mounted?.arcade.game;
    }

    set game(game: Objects["game"]) {
      this.#give("game", game);
    }

    get replay(): unknown {
      return this.#objects.replay ?? readProperty(this, "replay");
    }

    set replay(replay: Objects["replay"]) {
      this.#give("replay", replay);
    }

    get paused(): boolean {
      return this.#asked ? this.#asked === "pause" : (this.#mounted?.arcade.paused ?? true);
    }

    play(): void {
      if (!this.#life) this.load();
      this.#ask("play");
    }

    pause(): void {
      this.#ask("pause");
    }

    load(): void {
      this.#hadFocus = this.isConnected && (this.#hadFocus || this.#frame.activeElement !== null);
      this.#life?.abort();
      this.#life = this.#mounted = undefined;
      // Several changes in a row make one start.
      queueMicrotask(() => this.isConnected && !this.#life && this.#start());
    }

    connectedCallback(): void {
      // A value that was given before the element was defined hides the property.
      for (const name of ["game", "replay", ...VALUES, ...FLAGS]) {
        const early = Object.getOwnPropertyDescriptor(this, name);
        if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
      }
      if (this.#life) this.#followPage();
      else this.load();
    }

    disconnectedCallback(): void {
      // A move is a removal and an insertion, with no pause between them.
      queueMicrotask(() => this.#followPage());
    }

    attributeChangedCallback(name: string, before: string | null, after: string | null): void {
      if (name === "muted" && this.#mounted) this.#mounted.arcade.muted = after !== null;
      if (FLAGS.some((flag) => flag === name)) return;
      const replacesObject = after !== null && name in this.#objects;
      if (replacesObject) Reflect.deleteProperty(this.#objects, name);
      if (replacesObject || before !== after) this.load();
    }

    #give(name: keyof Objects, value: unknown): void {
      if (value === this.#objects[name] && value !== undefined) return;
      const isObject = typeof value === "object" && value !== null && !(value instanceof URL);
      if (isObject || name in this.#objects) this.load();
      Reflect.deleteProperty(this.#objects, name);
      if (isObject) Reflect.set(this.#objects, name, value);
      else writeProperty(this, name, value);
    }

    #ask(action: "play" | "pause"): void {
      const arcade = this.isConnected ? this.#mounted?.arcade : undefined;
      this.#asked = arcade ? undefined : action;
      arcade?.[action]();
    }

    #followPage(): void {
      this.#mounted?.setInPage(this.isConnected);
      if (this.#asked) this.#ask(this.#asked);
    }

    async #start(): Promise<void> {
      this.#life = new AbortController();
      const { signal } = this.#life;
      const options = () => ({ ...readAttributes(this), ...readOptions(this.#objects) });
      // A failure has been shown, and sent as an event.
      const mounted = await mountIn(this.#frame, options, signal, () => this.load()).catch(() => undefined);
      if (!mounted || signal.aborted) return;
      this.#mounted = mounted;
      mounted.arcade.muted = this.hasAttribute("muted");
      this.#followPage();
      // Unless the focus has gone on to something else while the game loaded.
      if (this.#hadFocus && document.activeElement === document.body) this.focus({ preventScroll: true });
      this.#hadFocus = false;
      this.dispatchEvent(new Event("ready"));
    }
  }
  reflectAttributes(TickArcade.prototype);
  customElements.define(tag, TickArcade);
}
