import type { Game, GameEvent, Point } from "@tick-arcade/core";
import type { Music } from "../audio/music/music.ts";
import {
  type Drawable,
  GameDrawer,
  type Ghost,
  scrollerOf,
  type Timing,
  themeOf,
  worldOf,
} from "./drawing/game-drawer.ts";
import { cameraFits, type Fit, scrollerFit } from "./fit.ts";
import { Mount } from "./mount.ts";
import type { Surface, SurfaceStats } from "./surfaces/surface.ts";

/** What the player can ask of the stage. */
interface StageSettings {
  /** No shake, squash, flashing, trails or moving scenery. */
  readonly reducedMotion: boolean;
  /** Shows the whole level, however small its cells, where the camera would follow the player. */
  readonly wholeLevel: boolean;
}

/** How a game comes onto the stage. */
interface Opening {
  /** For a level that is played apart from its campaign: its place there, from 0. */
  readonly firstTheme?: number;
  /** Whether a scrolling view opens on the whole level. */
  readonly overview?: boolean;
  /** The player whose screen this is, if each has their own. The camera never leaves them. */
  readonly ownPlayer?: number | undefined;
}

/** A browser that has not given a lost context back after this long may never do so. */
const RESTORE_WAIT_MS = 2000;

/** The playfield. It shows one game at a time. */
export class Stage {
  /** False while the context is lost. */
  canBeSeen = true;
  /** What the camera shows, where the player has a choice. */
  cameraView: "close" | "whole" | undefined;
  /** Called when that may have changed. */
  onCameraView = () => {};
  private surface: Surface;
  private giveUp: number | undefined;
  private isDestroyed = false;
  private readonly mount = new Mount(() => this.redraw());
  private settings: StageSettings = { reducedMotion: false, wholeLevel: false };
  private showing: { drawer: GameDrawer; game: Game; timing: Timing } | undefined;
  private layout: { fit: Fit; room: object; width: number; height: number } | undefined;
  private crosshair: Point | undefined;
  private ghost: Ghost | undefined;
  private readonly makeSurface: () => Promise<Surface>;
  /** The state that is on the canvas, or undefined if something else has changed since. */
  private drawn: Pick<Game, "tick" | "phase"> | undefined;

  /** `makeSurface` gives another in place of one whose context is lost for good. */
  constructor(surface: Surface, makeSurface: () => Promise<Surface>) {
    this.makeSurface = makeSurface;
    this.surface = surface;
    surface.onVisibility = this.setVisibility;
  }

  /** Moves the stage into an element, which it fills. The element must have a size of its own. */
  attach(host: HTMLElement): void {
    this.mount.attach(host, this.surface.canvas);
  }

  /** Draws a game's first frame. */
  show(
    game: Game,
    { look, pictures }: Pick<Drawable, "look" | "pictures">,
    { firstTheme = 0, overview = true, ownPlayer }: Opening = {},
  ): void {
    const { definition } = game;
    const kept = this.showing?.drawer.look === look ? this.showing.drawer : undefined;
    const drawer = kept ?? new GameDrawer({ definition, look, pictures }, this.surface);
    drawer.firstTheme = firstTheme;
    drawer.ownPlayer = ownPlayer;
    drawer.effects.clear();
    drawer.arrive(overview);
    this.showing = { drawer, game, timing: { alpha: 0, dtMs: 0 } };
    this.layout = undefined;
    this.redraw();
  }

  /** Draws one frame of the game that was shown, or of another with the same definition. */
  draw(game: Game, timing: Timing): void {
    const { showing } = this;
    if (showing?.game.definition !== game.definition) return;
    showing.game = game;
    showing.timing = timing;
    const { drawer } = showing;
    const frame = this.fitOf(game, drawer);
    this.mount.surroundWith(themeOf(game, drawer.look, drawer.firstTheme).scenery);
    drawer.crosshair = this.crosshair;
    drawer.ghost = this.ghost;
    drawer.effects.calm = this.settings.reducedMotion;
    this.surface.begin(frame.width * frame.zoom, frame.height * frame.zoom);
    drawer.draw(game, frame, timing);
    this.surface.finish();
    this.drawn = { tick: game.tick, phase: game.phase };
  }

  /** Whether another frame of a game that stands still would be the one on the canvas. */
  isAtRest({ tick, phase }: Game): boolean {
    const { drawn, showing } = this;
    const isSharp = this.mount.room.ratio === devicePixelRatio;
    return drawn?.tick === tick && drawn.phase === phase && isSharp && !showing?.drawer.effects.areMoving;
  }

  /** The music of the level on show, if its theme has any. */
  get music(): Music | undefined {
    const { showing } = this;
    return showing && themeOf(showing.game, showing.drawer.look, showing.drawer.firstTheme).music;
  }

  /** How much of the time since the last frame goes to the game: what is left after any pause on a hit. */
  playTime(dtMs: number): number {
    return this.showing?.drawer.effects.playTime(dtMs) ?? dtMs;
  }

  /** The time until the last burst that is on its way appears. A prompt waits for it. */
  get effectsDueMs(): number {
    return this.showing?.drawer.effects.dueMs ?? 0;
  }

  /** Shows one tick's events. */
  react(events: readonly GameEvent[]): void {
    this.showing?.drawer.react(events);
  }

  /** Drops particles, floating points and shake, as after a jump in time. */
  clearEffects(): void {
    this.showing?.drawer.effects.clear();
    this.drawn = undefined;
  }

  configure(change: Partial<StageSettings>): void {
    this.settings = { ...this.settings, ...change };
    this.layout = undefined;
    this.redraw();
  }

  /** Shows the crosshair at a place in the view, or hides it. */
  setCrosshair(point: Point | undefined): void {
    if (point !== this.crosshair) this.drawn = undefined;
    this.crosshair = point;
  }

  /** Shows a ghost from the next frame on, or none. */
  setGhost(ghost: Ghost | undefined): void {
    this.ghost = ghost;
    this.drawn = undefined;
  }

  /** The place in the game's view under a place in the window. It is not rounded, and may lie outside. */
  toView(clientX: number, clientY: number): Point {
    const { left, top, width, height } = this.surface.canvas.getBoundingClientRect();
    return this.showing?.drawer.toView((clientX - left) / width, (clientY - top) / height) ?? { x: 0, y: 0 };
  }

  /** The reverse of `toView`. */
  toClient(x: number, y: number): Point {
    const { left, top, width, height } = this.surface.canvas.getBoundingClientRect();
    const share = this.showing?.drawer.toFrame(x, y) ?? { x: 0, y: 0 };
    return { x: left + share.x * width, y: top + share.y * height };
  }

  stats(): SurfaceStats {
    return this.surface.stats();
  }

  /** Leaves the page and frees the textures. `attach` and `show` bring the stage back. */
  hide(): void {
    this.showing = this.crosshair = this.ghost = undefined;
    this.surface.forget();
    this.mount.detach();
  }

  /** Frees everything, the renderer and its WebGL context included. The stage cannot be used again. */
  destroy(): void {
    this.hide();
    this.mount.destroy();
    this.surface.destroy();
    clearTimeout(this.giveUp);
    this.isDestroyed = true;
  }

  private readonly setVisibility = (canBeSeen: boolean): void => {
    clearTimeout(this.giveUp);
    if (canBeSeen) this.configure({});
    else this.giveUp = window.setTimeout(() => this.replaceSurface(), RESTORE_WAIT_MS);
    this.canBeSeen = canBeSeen;
  };

  private async replaceSurface(): Promise<void> {
    const [old, fresh] = [this.surface, await this.makeSurface()];
    if (this.isDestroyed) return fresh.destroy();
    old.canvas.replaceWith(fresh.canvas);
    old.destroy();
    this.surface = fresh;
    fresh.onVisibility = this.setVisibility;
    if (this.showing) {
      const { drawable, firstTheme, ownPlayer } = this.showing.drawer;
      this.showing.drawer = Object.assign(new GameDrawer(drawable, fresh), { firstTheme, ownPlayer });
    }
    this.setVisibility(true);
  }

  private redraw(): void {
    if (this.showing) this.draw(this.showing.game, { ...this.showing.timing, dtMs: 0 });
  }

  private fitOf(game: Game, { look }: GameDrawer): Fit {
    this.mount.checkRatio();
    const { room } = this.mount;
    const { width, height } = game.view;
    if (this.layout?.room !== room || this.layout.width !== width || this.layout.height !== height) {
      const [world, cell, scroller] = [
        worldOf(game, look),
        game.tiles.size * look.density,
        scrollerOf(game, look),
      ];
      const [close, whole = close] = scroller
        ? [scrollerFit(world, room, cell, scroller)]
        : cameraFits(world, room, cell / room.ratio, look.scrollsBelowCssPixels);
      const { wholeLevel } = this.settings;
      this.layout = { fit: wholeLevel ? whole : close, room, width, height };
      this.mount.place(this.surface.canvas, this.layout.fit);
      this.cameraView = close.scale === whole.scale ? undefined : wholeLevel ? "whole" : "close";
      this.onCameraView();
    }
    return this.layout.fit;
  }
}
