import type { Game } from "@tick-arcade/core";
import { TileFlag } from "@tick-arcade/core/engine";
import type { CameraSettings, Look } from "../look/look.ts";
import type { Figure } from "./actor-layer.ts";
import type { Camera, Frame } from "./camera.ts";

/** In cells: the least that it looks ahead of its middle, and what it shows beyond the settings' `ahead`. */
const LEAST_LEAD = 1.5;
const SPARE = 2;
/** In cells: the least room behind the middle that a turn needs, and how much of that goes to taking up speed. */
const TURN = { room: 0.8, takeUp: 0.1 };
/** In cells of travel: after a turn it takes up speed over the first, and makes up most of its lag over the second. */
const TAKE_UP = 0.4;
const SWING = 1.25;
/** As shares of the view: how far under its middle the feet rest, how near the top a head may come, and how far down a fall is foreseen. */
const FEET_BELOW_MIDDLE = 0.16;
export const HEADROOM = 0.17;
const LOOK_DOWN = 0.55;
/** Cells. A step up or down of no more than this leaves the height as it is. */
const STEP = 1.1;
/** The times in which it makes up about two thirds of a lag. */
const EASE_MS = { settling: 200, flying: 110, standingBack: 250 };
/** A body that has kept its height for this long stands, and is not at the top of a jump. */
const STANDING_MS = 45;
/** Cells kept in sight around a player. */
const MARGIN = 1.5;
/** Cells of height that two players need besides the height between them. */
const ROOM_TO_JUMP = 9;
/** For two players it stands back no further than this share of their size. */
const SMALLEST_SHARE = 0.66;
/** A move of more than so many cells, and so many more for each second, is a jump to a new place. */
const LEAP = { cells: 2, aSecond: 40 };

/** The two players that it follows, or one of them twice. */
type Pair = readonly [Figure, Figure];

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));
const easing = (amount: number, lag: number) => 1 - Math.exp(-amount / lag);

/**
 * The lead, the spare sight and the slack for a view so many columns wide, in cells. Where there is room to see `ahead`
 * both ways, they give way as far as it takes to keep that much in sight all through a turn.
 */
function leewayIn(columns: number, { ahead, slack }: CameraSettings) {
  const room = columns / 2 - ahead;
  if (room < TURN.room) return { leastLead: LEAST_LEAD, spare: SPARE, slack };
  const leastLead = Math.min(LEAST_LEAD, room - TURN.room);
  return {
    leastLead,
    spare: Math.min(SPARE, room + leastLead),
    slack: Math.min(slack, room - leastLead - TURN.takeUp),
  };
}

/**
 * A scroller's camera. Sideways it is moved by the distance that the players go and never by time, so it cannot drift
 * or shimmer while they stand, and at a steady speed they keep their place on the screen to the pixel.
 */
export class Tracker {
  /** Midway between the players that it follows, at the height of their feet. */
  readonly middle = { x: 0, y: 0 };
  private readonly look: Look;
  private readonly settings: CameraSettings;
  /** In art pixels, as all its distances are. */
  private cell = 0;
  /** Where it looks, and at what share of their size it shows things. */
  private x = 0;
  private y = 0;
  private share = 1;
  /** 1 or -1; the furthest that they have got that way; and how far they have gone since they turned to it. */
  private heading = 1;
  private furthest = 0;
  private sinceTurn = 0;
  /** The height of the ground that it keeps level with. */
  private ground = 0;
  private stoodMs = 0;
  private last: { timeMs: number; followed: number; id: number } | undefined;

  constructor(look: Look, settings: CameraSettings) {
    this.look = look;
    this.settings = settings;
  }

  /** Forgets where it was looking. */
  reset(): void {
    this.last = undefined;
  }

  /**
   * `timeMs` is the time in play, and `ownPlayer` the one whose screen this is, if each has their own. The players are
   * moved onto the canvas's pixels.
   */
  aim(camera: Camera, game: Game, players: readonly Figure[], timeMs: number, ownPlayer?: number): void {
    const snap = (value: number) => Math.round(value * camera.frame.zoom) / camera.frame.zoom;
    for (const player of players) [player.x, player.y] = [snap(player.x), snap(player.y)];
    const standing = players.filter(({ entity }) => entity.state !== "down");
    const [first, second = first] = standing.length > 0 ? standing : players;
    this.cell = game.tiles.size * this.look.density;
    if (first) this.follow(camera, game, [first, second], timeMs, ownPlayer);
    camera.aim(this.x, this.y, this.share);
    // At the level's ends it must not run on unseen.
    const { width, height, world, sky } = camera;
    this.x = clamp(this.x, width / 2, world.width - width / 2);
    this.y = clamp(this.y, height / 2 - sky, world.height - height / 2);
  }

  private follow(camera: Camera, game: Game, pair: Pair, timeMs: number, ownPlayer?: number): void {
    const { cell, middle } = this;
    const [first, second] = pair;
    const dtMs = Math.abs(timeMs - (this.last?.timeMs ?? timeMs));
    const isCut = this.moveMiddle(pair, timeMs, dtMs);
    const { leastLead, spare, slack } = leewayIn(camera.frame.width / cell, this.settings);
    // From the players' middle to the far side of what the one in front must see.
    const ahead = (this.settings.ahead + spare) * cell + Math.abs(first.x - second.x) / 2;
    this.standBack(camera.frame, pair, ahead, isCut ? Number.POSITIVE_INFINITY : dtMs);
    const [width, height] = [camera.frame.width / this.share, camera.frame.height / this.share];
    const lead = Math.min(width / 4, Math.max(leastLead * cell, ahead - width / 2));
    const isSideOn = this.look.seenFrom === "side";
    if (isCut) {
      this.heading = first.entity.facing < 0 ? -1 : 1;
      this.furthest = middle.x;
      this.sinceTurn = Number.POSITIVE_INFINITY;
      this.ground = middle.y;
      this.x = middle.x + this.heading * lead;
      this.y = middle.y - (isSideOn ? FEET_BELOW_MIDDLE * height : 0);
    }
    this.pan(lead, slack * cell);
    if (isSideOn) this.keepLevel(game, pair, height, dtMs);
    else this.y = clamp(this.y, middle.y - STEP * cell, middle.y + STEP * cell);

    // Where both cannot be in sight, the one who leads is, or on a screen of one's own, oneself with room to run.
    const [reachX, reachY] = [width, height].map((side) => Math.max(0, side / 2 - MARGIN * cell));
    for (const { x, y } of first !== second && this.isLeading(game, first, second) ? [second, first] : pair) {
      this.x = clamp(this.x, x - reachX, x + reachX);
      this.y = clamp(this.y, y - reachY, y + reachY);
    }
    const own = pair.find(({ entity }) => entity.player === ownPlayer);
    if (own && first !== second) {
      this.x = clamp(this.x, own.x - width / 4, own.x + width / 4);
      this.y = clamp(this.y, own.y - reachY, own.y + reachY);
    }
    const head = Math.min(first.y, second.y) - cell / 2;
    if (isSideOn) camera.sky = Math.max(0, HEADROOM * height - head, height - camera.world.height);
  }

  /** Notes where the players are now. Returns whether they have jumped to a new place. */
  private moveMiddle([first, second]: Pair, timeMs: number, dtMs: number): boolean {
    const { middle, last } = this;
    const { id, player, height } = first.entity;
    const [x, y] = [(first.x + second.x) / 2, (first.y + second.y + height * this.look.density) / 2];
    const followed = first === second ? player : -1;
    const moved = Math.hypot(x - middle.x, y - middle.y) / this.cell;
    [middle.x, middle.y] = [x, y];
    this.last = { timeMs, followed, id };
    if (!last) return true;
    // The middle moves when a player goes down or gets up, but that is no travel.
    if (last.followed !== followed) this.furthest = x;
    // A player who starts again from a checkpoint is a new entity.
    return (
      last.followed === followed && (last.id !== id || moved > LEAP.cells + (LEAP.aSecond * dtMs) / 1000)
    );
  }

  /** Shows two players smaller, as far as it takes to see both and `ahead` of them. */
  private standBack(frame: Frame, [first, second]: Pair, ahead: number, dtMs: number): void {
    const across = ahead + Math.abs(first.x - second.x) / 2 + MARGIN * this.cell;
    const down = Math.abs(first.y - second.y) + ROOM_TO_JUMP * this.cell;
    const needed = clamp(Math.min(frame.width / across, frame.height / down), SMALLEST_SHARE, 1);
    const share = first === second ? 1 : needed;
    const lag = (share - this.share) * (1 - easing(dtMs, EASE_MS.standingBack));
    // It must come to rest at exactly its full size, where the pixels are even.
    this.share = Math.abs(lag) < 0.001 ? share : share - lag;
  }

  /** By the game's `status.leader` if it has one, and otherwise by who is in front. */
  private isLeading({ status }: Game, player: Figure, other: Figure): boolean {
    return "leader" in status
      ? status.leader === player.entity.player
      : (player.x - other.x) * this.heading > 0;
  }

  /** Goes along while they break new ground, and turns only once they have gone back by more than the slack. */
  private pan(lead: number, slack: number): void {
    const { cell } = this;
    const { x } = this.middle;
    if ((this.furthest - x) * this.heading > slack) {
      this.heading = -this.heading;
      this.furthest += this.heading * slack;
      this.sinceTurn = 0;
    }
    const gained = (x - this.furthest) * this.heading;
    if (gained <= 0) return;
    this.furthest = x;
    this.sinceTurn += gained;
    const step = gained * Math.min(1, this.sinceTurn / (TAKE_UP * cell));
    const lag = (x - this.x) * this.heading + lead;
    const move = lag <= step ? Math.max(0, lag) : step + (lag - step) * easing(step, SWING * cell);
    this.x += move * this.heading;
  }

  /** Stays level with the ground through a jump. It follows a landing, a flight to the top of the view, and a fall. */
  private keepLevel(game: Game, pair: Pair, height: number, dtMs: number): void {
    const { y } = this.middle;
    const { cell } = this;
    const stands = pair.every(
      ({ entity }) => entity.vy === 0 && entity.state !== "jump" && entity.state !== "fall",
    );
    this.stoodMs = stands ? this.stoodMs + dtMs : 0;
    // Once it has to move it goes the whole way, so that it does not rest a step off.
    if (this.stoodMs >= STANDING_MS && Math.abs(y - this.ground) > STEP * cell) this.ground = y;
    const isFalling = y > this.ground + STEP * cell && pair.some(({ entity }) => entity.vy < 0);
    const level =
      (isFalling ? this.landing(game, LOOK_DOWN * height) : this.ground) - FEET_BELOW_MIDDLE * height;
    const highest = y - cell + (0.5 - HEADROOM) * height;
    const lagMs = isFalling || highest < level ? EASE_MS.flying : EASE_MS.settling;
    this.y += (Math.min(level, highest) - this.y) * easing(dtMs, lagMs);
  }

  /** The height of the tile that the players would drop onto, or of `reach` below them if there is none so near. */
  private landing({ tiles, definition }: Game, reach: number): number {
    const { x, y } = this.middle;
    const { cell } = this;
    for (let row = Math.ceil(y / cell); row * cell < y + reach; row++) {
      const code = tiles.codeAt(Math.floor(x / cell), tiles.rows - 1 - row);
      if (definition.tiles.flags[code] & TileFlag.Solid) return row * cell;
    }
    return y + reach;
  }
}
