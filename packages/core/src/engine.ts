/** The pieces for defining a game of your own. */

export { Actor, Ground, type Impact, Leaper, Momentum, Solid } from "./components/actor.ts";
export { Body, box } from "./components/body.ts";
export { Collector, Contact, type Effect, onHit, onTouch } from "./components/contact.ts";
export { Jumper, Runner } from "./components/controls.ts";
export { Gravity } from "./components/gravity.ts";
export { Lifetime } from "./components/lifetime.ts";
export { Path, Sleeper, Waker } from "./components/placed.ts";
export { Player, players } from "./components/player.ts";
export { Position } from "./components/position.ts";
export { type Bump, moves, Velocity } from "./components/velocity.ts";
export type { System } from "./engine/blueprint.ts";
export { type Component, defineComponent, type Entity, type Part } from "./engine/component.ts";
export { defineCounter, definePower } from "./engine/counter.ts";
export { Button } from "./engine/input.ts";
export { defineKind, definePrefab, type Kind, type Prefab } from "./engine/prefab.ts";
export { prepared } from "./engine/prepared.ts";
export { defineQuery } from "./engine/query.ts";
export { defineRule, type ReadRule, type RuleValues } from "./engine/rule.ts";
export { defineTiles, type Tile, type TileEffect, TileFlag } from "./engine/tile-set.ts";
export type { World } from "./engine/world.ts";
export type { FileHead, Recognition } from "./levels/file-head.ts";
export { rescueTips } from "./manual/wording.ts";
export { actor, actors, fallers, lose, moveActors } from "./platformer/actors.ts";
export {
  deathPause,
  describeCheckpoint,
  reachCheckpoint,
  respawn,
  returnToCheckpoint,
} from "./platformer/checkpoints.ts";
export { platformer } from "./platformer/kit.ts";
export { describeActor, launch, leap } from "./platformer/leap.ts";
export { accelerate } from "./platformer/momentum.ts";
export { followPaths } from "./platformer/paths.ts";
export { moveSolids } from "./platformer/solids.ts";
export { describeSpring, Spring, springUp } from "./platformer/spring.ts";
export { damage, Health, isRecovering, isStomping, stompOrHurt } from "./platformer/stomp.ts";
export { takenOf } from "./platformer/taken.ts";
export { Companion, keepTogether, leaderOf } from "./platformer/together.ts";
export { waking } from "./platformer/waking.ts";
export { turnBack, Walker, walk } from "./platformer/walk.ts";
export { defineGame } from "./runtime/define-game.ts";
export type { GameDefinition } from "./runtime/definition.ts";
export { extendGame } from "./runtime/extend-game.ts";
export { worldOf } from "./runtime/game.ts";
export { type GridOptions, gridLevels } from "./runtime/grid-levels.ts";
export type { ManualText } from "./runtime/manual-text.ts";
export type { Mod, ModSystem } from "./runtime/mod.ts";
export type { Status } from "./runtime/status.ts";
export { systemNames } from "./runtime/system-names.ts";
export { announce, emit, emitAtCell } from "./systems/announce.ts";
export { collision, isClicked, tileCollision, touches } from "./systems/collision.ts";
export { addComponent, hasComponent, removeComponent } from "./systems/components.ts";
export { describeRunner, jump, run } from "./systems/controls.ts";
export { gravity } from "./systems/gravity.ts";
export { entityOf, handleOf } from "./systems/handles.ts";
export { conclude, freeze, levelFlow } from "./systems/level-flow.ts";
export { lifetime } from "./systems/lifetime.ts";
export { gainLife, hurt, lives, loseLife } from "./systems/lives.ts";
export { bounceOffWall, bounceVertically, isBlocked, movement } from "./systems/movement.ts";
export { eachPlayer, forEachPlayer, isDown, somePlayer } from "./systems/players.ts";
export { grant, holds, powers, revoke } from "./systems/powers.ts";
export { despawn, spawn, spawnPlayers } from "./systems/spawn.ts";
export { takeTile, touchTiles } from "./systems/tile-effects.ts";
