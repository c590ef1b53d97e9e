import {
  addComponent,
  addEntity,
  commitRemovals,
  createWorld,
  type Query as KeptQuery,
  Not,
  registerQuery,
  removeComponent,
} from "bitecs";
import type { Entity } from "./component.ts";
import type { Prefab } from "./prefab.ts";
import type { Query } from "./query.ts";
import type { StateBuffer } from "./state-buffer.ts";

/** A bitecs query, and those of its matches that are alive, in spawn order. */
interface Roster {
  readonly kept: KeptQuery;
  readonly members: Entity[];
}

const BARE = -1;

/**
 * The one module that talks to bitecs, which knows what components each entity has and which queries
 * it matches. Two things are added. bitecs orders matches by history, which a snapshot cannot bring
 * back, so each query's live matches are kept in spawn order. And changing an entity's components
 * allocates, so a despawned entity keeps them and waits for the next spawn of its prefab.
 */
export class EntityPool {
  /** How many entities `state.order` lists. */
  count = 0;
  /** Whether an entity has died since the last sweep. */
  hasDead = false;
  /** 1 for each entity in play. */
  readonly alive: Uint8Array;
  /** Each query's members, by the query's index. */
  readonly members: (Entity[] | undefined)[] = [];
  private readonly ecs = createWorld();
  private readonly state: StateBuffer;
  private readonly prefabs: readonly Prefab[];
  private readonly rosters: Roster[] = [];
  /** For each entity that bitecs has given out: the prefab whose components it has. */
  private readonly wears: number[] = [BARE];
  /** For each entity: the member lists of the queries that it matches. */
  private readonly matches: Entity[][][] = [[]];
  /** For each prefab: the despawned entities that still have its components. */
  private readonly waiting: Entity[][];

  constructor(state: StateBuffer, prefabs: readonly Prefab[]) {
    this.state = state;
    this.prefabs = prefabs;
    this.alive = new Uint8Array(state.layout.columnLength);
    this.waiting = prefabs.map(() => []);
  }

  /** Starts keeping a query, and gives its members. */
  keep(query: Query): Entity[] {
    const kept = registerQuery(this.ecs, [
      ...query.components,
      ...query.without.map((component) => Not(component)),
    ]);
    const members: Entity[] = [];
    for (const entity of this.state.order.subarray(0, this.count)) if (kept.has(entity)) members.push(entity);
    for (const entity of kept.dense) this.matches[entity].push(members);
    this.rosters.push({ kept, members });
    while (this.members.length <= query.index) this.members.push(undefined);
    this.members[query.index] = members;
    return members;
  }

  /** Brings an entity into play with every field at 0, last in spawn order. */
  spawn(prefab: Prefab, id: number): Entity {
    const index = this.prefabs.indexOf(prefab);
    if (index < 0) throw new Error(`"${prefab.name}" is not among the game's prefabs`);
    const entity = this.waiting[index].pop() ?? this.dress(this.anyFree(prefab), index);
    this.state.clearEntity(entity);
    this.state.prefab[entity] = index;
    this.state.id[entity] = id;
    this.state.order[this.count++] = entity;
    this.enlist(entity);
    return entity;
  }

  /** Takes an entity out of play. Queries list it until the next sweep, so running loops are safe. */
  despawn(entity: Entity): void {
    this.alive[entity] = 0;
    this.hasDead = true;
  }

  /** Drops the dead from every list, keeping the order of the rest. */
  sweep(): void {
    const { order } = this.state;
    let kept = 0;
    for (let place = 0; place < this.count; place++) {
      const entity = order[place];
      if (this.alive[entity]) order[kept++] = entity;
      else this.waiting[this.wears[entity]].push(entity);
    }
    this.count = kept;
    for (const { members } of this.rosters) this.dropDead(members);
    this.hasDead = false;
  }

  /** Despawns everything at once. */
  clear(): void {
    this.alive.fill(0);
    this.sweep();
  }

  /** Brings bitecs and the lists into line with a restored buffer that lists `count` entities. */
  adopt(count: number): void {
    const { order, prefab } = this.state;
    this.count = count;
    this.alive.fill(0);
    for (const { members } of this.rosters) this.dropDead(members);
    for (const list of this.waiting) while (list.length > 0) list.pop();
    for (let place = 0; place < count; place++) {
      const entity = order[place];
      while (entity >= this.wears.length) this.dress(this.create(), prefab[entity]);
      if (this.wears[entity] !== prefab[entity]) this.dress(entity, prefab[entity]);
      this.enlist(entity);
    }
    for (let entity = 1; entity < this.wears.length; entity++) {
      if (!this.alive[entity]) this.waiting[this.wears[entity]].push(entity);
    }
  }

  private enlist(entity: Entity): void {
    this.alive[entity] = 1;
    for (const members of this.matches[entity]) members.push(entity);
  }

  private dropDead(members: Entity[]): void {
    let kept = 0;
    for (const entity of members) if (this.alive[entity]) members[kept++] = entity;
    while (members.length > kept) members.pop();
  }

  private anyFree(prefab: Prefab): Entity {
    if (this.wears.length < this.alive.length) return this.create();
    const entity = this.waiting.find((list) => list.length > 0)?.pop();
    if (entity !== undefined) return entity;
    throw new RangeError(`no room to spawn "${prefab.name}": measure() allows ${this.count} entities`);
  }

  private create(): Entity {
    const entity = addEntity(this.ecs);
    this.wears[entity] = BARE;
    return entity;
  }

  /** Gives an entity the components of a prefab, in place of those it has. */
  private dress(entity: Entity, index: number): Entity {
    for (const { component } of this.prefabs[this.wears[entity]]?.parts ?? []) {
      removeComponent(this.ecs, entity, component);
    }
    for (const { component, spec } of this.prefabs[index].parts) {
      addComponent(this.ecs, entity, component);
      const specs = this.state.stores[component.index]?.spec ?? [];
      while (specs.length < entity) specs.push(undefined);
      specs[entity] = spec;
    }
    commitRemovals(this.ecs);
    this.wears[entity] = index;
    this.matches[entity] = this.rosters.filter(({ kept }) => kept.has(entity)).map(({ members }) => members);
    return entity;
  }
}
