import type { EntityView, Game, GameEvent, Point } from "@tick-arcade/core";
import type { Size } from "../../art/bitmap.ts";
import { crosshair } from "../../art/particles.ts";
import type { Theme } from "../../art/terrain/theme.ts";
import type { CameraSettings, Look } from "../look/look.ts";
import type { Presentation } from "../presentation.ts";
import { ActorLayer, type Figure } from "./actor-layer.ts";
import { Arrival } from "./arrival.ts";
import { BackdropLayer } from "./backdrop-layer.ts";
import { Camera, type Frame } from "./camera.ts";
import { EdgeMarkers } from "./edge-markers.ts";
import { Effects, effectPictures } from "./effects.ts";
import { Follower, wholeShare } from "./follower.ts";
import { momentsOf } from "./moments.ts";
import type { Painter } from "./painter.ts";
import { Parallax } from "./parallax.ts";
import { TileLayer } from "./tile-layer.ts";
import { Tracker } from "./tracker.ts";

/** What it takes to draw a game. */
export type Drawable = Pick<Presentation, "definition" | "look" | "pictures">;

/** Another run of the same level, whose players are drawn faintly: its game at a tick, and its entities one tick on. */
export type Ghost = (tick: number) => { readonly game: Game; readonly next: readonly EntityView[] };

/** Where a frame falls in time. */
export interface Timing {
  /** How far it is from the game's state to `next`, from 0 to 1. */
  readonly alpha: number;
  /** The entities one tick on, in the core's order. Without them nothing is moved. */
  readonly next?: readonly EntityView[];
  /** By entity id: how far from its place to draw it, in view pixels. */
  readonly offsets?: ReadonlyMap<number, Point> | undefined;
  /** Since the last frame. It drives effects and scenery; 0 holds them still. */
  readonly dtMs: number;
}

/** A level that would shrink below this share of its size is not shown whole as a life begins. */
const SMALLEST_OVERVIEW = 0.2;
const NOBODY: readonly EntityView[] = [];

/** The size of a game's view, in art pixels. */
export function worldOf(game: Game, look: Look): Size {
  return { width: game.view.width * look.density, height: game.view.height * look.density };
}

/** The theme of the level in play, if level 1 has the theme at `first`. */
export function themeOf(game: Game, look: Look, first = 0): Look["themes"][number] {
  return look.themes[(first + game.level - 1) % look.themes.length];
}

/** The settings of the scroller's camera, if the level in play has that. */
export function scrollerOf({ tiles }: Game, { camera }: Look): CameraSettings | undefined {
  return camera && Math.max(tiles.columns, tiles.rows) > camera.beyond ? camera : undefined;
}

/** Turns a game's state and events into pictures, by its look. It knows neither Pixi nor the page. */
export class GameDrawer {
  readonly drawable: Drawable;
  readonly look: Look;
  readonly effects = new Effects();
  /** In view pixels. */
  crosshair: Point | undefined;
  ghost: Ghost | undefined;
  firstTheme = 0;
  /** The player whose screen this is, if each has their own. */
  ownPlayer: number | undefined;
  /** Whether a scrolling view opens on the whole level, and has markers at its edges. */
  guides = true;
  /** Whether it stands back until the whole level is in the frame, and follows nobody. */
  showsAll = false;
  private readonly painter: Painter;
  private readonly camera: Camera;
  private readonly actors: ActorLayer;
  private readonly ghosts: ActorLayer;
  private readonly follower: Follower;
  private readonly tracker: Tracker | undefined;
  private readonly markers: EdgeMarkers;
  private readonly arrival = new Arrival();
  private setting: { theme: Theme; tiles: TileLayer; backdrop?: BackdropLayer | Parallax } | undefined;

  constructor(drawable: Drawable, painter: Painter) {
    const { definition, look, pictures } = drawable;
    this.drawable = drawable;
    this.look = look;
    this.painter = painter;
    this.camera = new Camera(painter);
    this.actors = new ActorLayer(look, definition);
    this.ghosts = new ActorLayer(look, definition);
    this.follower = new Follower(look.seenFrom);
    this.tracker = look.camera && new Tracker(look, look.camera);
    this.markers = new EdgeMarkers(look, pictures);
  }

  /** Starts afresh, as at the beginning of a life. */
  arrive(withOverview = true): void {
    this.arrival.restart(withOverview);
    this.follower.reset();
    this.tracker?.reset();
  }

  draw(game: Game, frame: Frame, { alpha, next, offsets, dtMs }: Timing): void {
    const { camera, actors, effects, arrival, follower } = this;
    const { calm } = effects;
    const { ticksPerSecond } = game.definition;
    const timeMs = ((game.tick + (next && game.phase === "playing" ? alpha : 0)) * 1000) / ticksPerSecond;
    camera.frame = frame;
    camera.world = worldOf(game, this.look);
    actors.place(game, alpha, next ?? NOBODY, offsets);
    arrival.advance((game.tick * 1000) / ticksPerSecond, timeMs, actors.players);
    const tracker = !this.showsAll && scrollerOf(game, this.look) ? this.tracker : undefined;
    const opensWhole = this.guides && wholeShare(camera) >= SMALLEST_OVERVIEW;
    camera.sky = 0;
    if (this.showsAll) camera.aim(0, 0, wholeShare(camera));
    else if (tracker) tracker.aim(camera, game, actors.players, timeMs, this.ownPlayer);
    else follower.aim(camera, actors.players, opensWhole ? arrival.overview(calm) : 0, dtMs);
    const { middle } = tracker ?? follower;
    const { tiles, backdrop } = this.settingFor(themeOf(game, this.look, this.firstTheme));

    // The backdrop stays still in a shake, so that no gap opens at its edge.
    camera.shakeX = camera.shakeY = 0;
    if (!calm) backdrop?.advance(dtMs, camera, middle.x);
    backdrop?.draw(camera);
    effects.advance(dtMs);
    effects.shakeCamera(camera);
    tiles.draw(game.tiles, camera, calm ? 0 : timeMs);
    effects.drawBehind(camera);
    if (this.ghost) {
      const ghost = this.ghost(game.tick);
      this.ghosts.place(ghost.game, alpha, next ? ghost.next : NOBODY);
      this.ghosts.drawAsGhosts(camera, momentsOf(ghost.game, timeMs, calm));
    }
    actors.draw(camera, momentsOf(game, timeMs, calm), effects);
    if (this.look.pointsOutHero || (tracker && actors.players.length > 1))
      arrival.pointOut(actors.players, camera, calm);
    effects.drawInFront(camera);
    camera.shakeX = camera.shakeY = 0;
    if (tracker) this.markers.drawPlayers(actors, camera, middle);
    else if (this.guides) this.markers.draw(game, actors, camera, middle);
    if (this.crosshair) {
      const { density } = this.look;
      camera.centred(crosshair, this.crosshair.x * density, camera.world.height - this.crosshair.y * density);
    }
  }

  react(events: readonly GameEvent[]): void {
    for (const event of events) {
      if (event.type === "level-start") this.arrive();
      const [first, second] = this.actors.players;
      const far = ({ entity }: Figure) => Math.hypot(entity.x - event.x, entity.y - event.y);
      this.effects.react(event, this.look, this.camera, second && far(second) < far(first) ? 1 : 0);
    }
  }

  /** The place in the view under a place in the frame, which is given in shares from its top left. */
  toView(across: number, down: number): Point {
    const { left, top, width, height, world } = this.camera;
    const { density } = this.look;
    return {
      x: (left + across * width) / density,
      y: (world.height - top - down * height) / density,
    };
  }

  /** The reverse of `toView`. */
  toFrame(x: number, y: number): Point {
    const { left, top, width, height, world } = this.camera;
    const { density } = this.look;
    return { x: (x * density - left) / width, y: (world.height - y * density - top) / height };
  }

  private settingFor(theme: Theme) {
    if (this.setting?.theme !== theme) {
      this.painter.forget();
      // The frame of an explosion is the busiest there is, and no time to be making textures.
      for (const picture of effectPictures(this.look)) this.painter.prepare?.(picture);
      const { scenery } = theme;
      this.setting = { theme, tiles: new TileLayer(this.look, theme, this.painter) };
      if (this.look.seenFrom === "side")
        this.setting.backdrop =
          "layers" in scenery ? new Parallax(scenery, this.painter) : new BackdropLayer(scenery);
    }
    return this.setting;
  }
}
