import type { EntityView, Game, GameDefinition, Point } from "@tick-arcade/core";
import { callForHelp } from "../../art/rescue.ts";
import type { Actor, Look, Moment } from "../look/look.ts";
import type { Camera } from "./camera.ts";
import type { Effects } from "./effects.ts";

/** Art pixels beyond the frame within which an actor may still show. */
const MARGIN = 48;
/** A sprite's outline sinks into the ground, so that its feet touch it. */
const OUTLINE = 1;
const TRAIL_MS = 110;
const IN_PLACE = { x: 0, y: 0 };
const GHOST_OPACITY = 0.45;
/** Art pixels from a downed player up to the call for help. */
const BUBBLE_GAP = 3;
/** Two players within `reach` art pixels are each drawn up to `most` aside, so that neither hides the other. */
const APART = { reach: 16, most: 4 };

/** An entity as it is drawn in this frame; `x` and `y` are its centre in the world. */
export interface Figure {
  readonly entity: EntityView;
  x: number;
  y: number;
}

/** The entities, placed between two ticks and drawn in their look's order. */
export class ActorLayer {
  /** The players' figures, in order. */
  readonly players: Figure[] = [];
  private readonly kinds = new Map<
    string,
    { actor: Actor; tags: readonly string[]; figures: Figure[]; count: number }
  >();
  private readonly look: Look;
  private lastTrail = 0;

  constructor(look: Look, { prefabs }: GameDefinition) {
    this.look = look;
    for (const [kind, actor] of Object.entries(look.actors)) {
      const tags = prefabs.flatMap((prefab) => (prefab.kind === kind ? prefab.tags : []));
      this.kinds.set(kind, { actor, tags, figures: [], count: 0 });
    }
  }

  /** The figures whose kinds have any of these tags. */
  tagged(...wanted: string[]): Figure[] {
    const found: Figure[] = [];
    for (const { tags, figures, count } of this.kinds.values()) {
      if (count === 0 || !wanted.some((tag) => tags.includes(tag))) continue;
      for (let index = 0; index < count; index++) found.push(figures[index]);
    }
    return found;
  }

  /** Places each entity `alpha` of the way to where `next` has it. Both are in order of id. */
  place(game: Game, alpha: number, next: readonly EntityView[], offsets?: ReadonlyMap<number, Point>): void {
    const { density, longestStep } = this.look;
    const viewHeight = game.view.height;
    for (const kind of this.kinds.values()) kind.count = 0;
    this.players.length = 0;
    let cursor = 0;
    game.forEachEntity((now) => {
      const kind = this.kinds.get(now.kind);
      if (!kind) return;
      while (cursor < next.length && next[cursor].id < now.id) cursor++;
      const match = next[cursor]?.id === now.id ? next[cursor] : now;
      const then = Math.max(Math.abs(match.x - now.x), Math.abs(match.y - now.y)) > longestStep ? now : match;
      kind.figures[kind.count] ??= { entity: { ...then }, x: 0, y: 0 };
      const figure = kind.figures[kind.count++];
      // The pose is the coming tick's, so that a key press shows at once. The core reuses its view: copy it.
      Object.assign(figure.entity, then);
      const offset = offsets?.get(now.id) ?? IN_PLACE;
      figure.x = (now.x + (then.x - now.x) * alpha + offset.x + now.width / 2) * density;
      figure.y = (viewHeight - (now.y + (then.y - now.y) * alpha + offset.y + now.height / 2)) * density;
      if (now.player >= 0) this.players.push(figure);
    });
    this.setPlayersApart();
  }

  /** `moments` has one for each player. */
  draw(camera: Camera, moments: readonly Moment[], effects: Effects): void {
    const [{ timeMs, calm }] = moments;
    const beat = Math.floor(timeMs / TRAIL_MS);
    const leavesTrail = beat > this.lastTrail && !calm;
    this.lastTrail = beat;
    for (const { actor, figures, count } of this.kinds.values()) {
      for (let index = 0; index < count; index++) {
        // The first player is drawn last, in front of a bot that keeps at their side.
        const figure = figures[figures[0].entity.player >= 0 ? count - 1 - index : index];
        if (!camera.sees(figure.x, figure.y, MARGIN + (figure.entity.width * this.look.density) / 2))
          continue;
        const { entity, x, y } = figure;
        const moment = moments[entity.player] ?? moments[0];
        const trail = leavesTrail ? actor.trail?.(entity, moment) : undefined;
        if (trail) effects.trail(trail, x, y + (trail.atFeet ? this.halfHeight(figure) : 0));
        this.drawFigure(actor, figure, camera, moment, 1 - effects.squashOf(entity), 1);
      }
    }
    for (const player of this.players)
      if (player.entity.state === "down") this.callForHelp(player, camera, moments[0]);
  }

  /** Draws the players alone, and faintly. */
  drawAsGhosts(camera: Camera, moments: readonly Moment[]): void {
    for (const figure of this.players) {
      const { kind, player } = figure.entity;
      this.drawFigure(this.look.actors[kind], figure, camera, moments[player], 1, GHOST_OPACITY);
    }
  }

  private setPlayersApart(): void {
    const [first, second] = this.players;
    if (!second) return;
    const nearness = 1 - Math.hypot(first.x - second.x, first.y - second.y) / APART.reach;
    if (nearness <= 0) return;
    const aside = APART.most * nearness;
    first.x -= aside;
    second.x += aside;
  }

  private halfHeight({ entity }: Figure): number {
    return (entity.height * this.look.density) / 2;
  }

  private callForHelp(figure: Figure, camera: Camera, { rules, ticksPerSecond }: Moment): void {
    const waited = 1 - figure.entity.timer / (Number(rules.downSeconds) * ticksPerSecond);
    const bubble = callForHelp[Math.round(waited * (callForHelp.length - 1))] ?? callForHelp[0];
    // It keeps its size when the camera stands back.
    const scale = camera.width / camera.frame.width;
    const [width, height] = [bubble.width * scale, bubble.height * scale];
    const reach = this.halfHeight(figure) + BUBBLE_GAP + height / 2;
    const fitsAbove = figure.y - reach - height / 2 >= camera.top;
    const { x, y } = camera.inSight(figure.x, figure.y + (fitsAbove ? -reach : reach), width, height);
    camera.centred(bubble, x, y, 1, scale, scale);
  }

  private drawFigure(
    actor: Actor,
    figure: Figure,
    camera: Camera,
    moment: Moment,
    scaleY: number,
    opacity: number,
  ): void {
    const { entity } = figure;
    const scaleX = 2 - scaleY;
    for (const part of actor.parts) {
      const picture = part.picture(entity, moment);
      if (!picture) continue;
      const stands = (part.anchor ?? actor.anchor) === "feet";
      const side = part.upright ? 1 : entity.facing;
      const up = (part.offset?.[1] ?? 0) + (stands ? picture.height / 2 - OUTLINE : 0);
      camera.centred(
        picture,
        figure.x + (part.offset?.[0] ?? 0) * side * scaleX,
        figure.y + (stands ? this.halfHeight(figure) : 0) - up * scaleY,
        (part.opacity?.(entity, moment) ?? 1) * opacity,
        side * scaleX,
        scaleY,
      );
    }
  }
}
