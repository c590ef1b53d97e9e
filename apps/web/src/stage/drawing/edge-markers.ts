import type { Game, Point } from "@tick-arcade/core";
import type { Bitmap } from "../../art/bitmap.ts";
import { type Gallery, pictureIn } from "../../art/gallery.ts";
import { goalMarker, type Marker, threatMarker } from "../../art/markers.ts";
import type { Look } from "../look/look.ts";
import type { ActorLayer, Figure } from "./actor-layer.ts";
import type { Camera } from "./camera.ts";
import { GoalTiles } from "./goal-tiles.ts";

/** The nearest so many of each sort are marked. */
const MOST = 4;
/** Cells beyond the edge within which a threat is marked, unless the look says. */
const WARNING_CELLS = 5;
/** In art pixels: from the edge to a badge's centre, from there to its arrow's, and the side of its picture. */
const INSET = 16;
const ARROW_REACH = 12;
const PICTURE_SIDE = 12;
const OPACITY = 0.85;
const EIGHTH = Math.PI / 4;

/** Badges at the edge of a scrolling view, which point to the goal and to near threats that are out of sight. */
export class EdgeMarkers {
  private readonly look: Look;
  private readonly pictures: Gallery;
  private readonly goalTiles: GoalTiles | undefined;

  constructor(look: Look, pictures: Gallery) {
    this.look = look;
    this.pictures = pictures;
    this.goalTiles = look.goalTile === undefined ? undefined : new GoalTiles(look.goalTile, look.density);
  }

  /** Marks only a player who is out of sight. */
  drawPlayers({ players }: ActorLayer, camera: Camera, from: Point): void {
    for (const player of players) {
      if (camera.sees(player.x, player.y, 0) || players.length === 1) continue;
      mark(camera, goalMarker, pictureIn(this.pictures, `player:${player.entity.player}`), from, player);
    }
  }

  /** `from` is the place in the world that the arrows point away from. */
  draw({ tiles }: Game, actors: ActorLayer, camera: Camera, from: Point): void {
    if (!camera.hidesSome) return;
    const { look, goalTiles } = this;
    const far = ({ x, y }: Point) => camera.distanceTo(x, y);
    const markNearest = (marker: Marker, figures: Figure[], reach: number) => {
      const near = figures.filter(
        (each) => each.entity.state !== "dead" && far(each) > 0 && far(each) < reach,
      );
      for (const figure of near.sort((a, b) => far(b) - far(a)).slice(-MOST)) {
        const { kind, variant } = figure.entity;
        mark(camera, marker, pictureIn(this.pictures, `${kind}:${variant}`), from, figure);
      }
    };
    for (const place of goalTiles?.toMark(tiles, camera) ?? []) {
      if (goalTiles && far(place) > 0)
        mark(camera, goalMarker, pictureIn(this.pictures, goalTiles.name), from, place);
    }
    markNearest(goalMarker, actors.tagged("goal"), Number.POSITIVE_INFINITY);
    const reach = (look.warningCells ?? WARNING_CELLS) * tiles.size * look.density;
    markNearest(threatMarker, actors.tagged("enemy", "hazard"), reach);
  }
}

/** Draws a badge where the line between two places in the world leaves the frame. */
function mark(camera: Camera, { badge, arrows }: Marker, picture: Bitmap, from: Point, to: Point): void {
  const { frame } = camera;
  const share = frame.width / camera.width;
  const inside = (value: number, side: number) => Math.max(INSET, Math.min(side - INSET, value));
  const startX = inside((from.x - camera.left) * share, frame.width);
  const startY = inside((from.y - camera.top) * share, frame.height);
  const [endX, endY] = [(to.x - camera.left) * share, (to.y - camera.top) * share];
  const [dx, dy] = [endX - startX, endY - startY];
  const way = Math.min(
    dx === 0 ? 1 : (inside(endX, frame.width) - startX) / dx,
    dy === 0 ? 1 : (inside(endY, frame.height) - startY) / dy,
  );
  const [x, y] = [startX + dx * way, startY + dy * way];
  const eighths = (Math.round(Math.atan2(dy, dx) / EIGHTH) + arrows.length) % arrows.length;
  const [cos, sin] = [Math.cos(eighths * EIGHTH), Math.sin(eighths * EIGHTH)];
  camera.pinned(badge, x, y, OPACITY);
  camera.pinned(picture, x, y, 1, Math.min(1, PICTURE_SIDE / Math.max(picture.width, picture.height)));
  camera.pinned(arrows[eighths], x + cos * ARROW_REACH, y + sin * ARROW_REACH);
}
