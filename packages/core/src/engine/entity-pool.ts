import type { Component, Entity } from "./component.ts";
import type { Membership } from "./membership.ts";
import type { Prefab } from "./prefab.ts";
import type { Query } from "./query.ts";
import type { StateBuffer } from "./state-buffer.ts";

/** A query's matches, and those of them that are alive, in spawn order. */
interface Roster {
  readonly matches: ReturnType<Membership["keep"]>;
  readonly members: Entity[];
}

/** In place of a prefab's number: the entity has no prefab's own set of components. */
const OTHER = -1;

/**
 * The entities in play, in spawn order. bitecs orders a query's matches by history, which a snapshot cannot
 * bring back, so each query's live matches are listed here. And changing an entity's components allocates,
 * so a despawned entity keeps them and waits for the next spawn of its prefab.
 */
export class EntityPool {
  /** How many entities `state.order` lists. */
  count = 0;
  /** Whether the lists wait for a `sweep`: an entity has died, or gained or lost a component. */
  stale = false;
  /** 1 for each entity in play. */
  readonly alive: Uint8Array;
  /** Each query's members, by the query's index. */
  readonly members: (Entity[] | undefined)[] = [undefined];
  readonly membership: Membership;
  private readonly state: StateBuffer;
  private readonly prefabs: readonly Prefab[];
  private readonly rosters: Roster[] = [];
  /** For each entity so far: the prefab whose components, exactly, bitecs has for it. */
  private readonly builtAs: number[] = [OTHER];
  /** For each entity: the member lists of the queries that it matches. */
  private readonly lists: Entity[][][] = [[]];
  /** For each prefab: the despawned entities that last were one. */
  private readonly waiting: Entity[][];
  private anyToggled = false;

  constructor(state: StateBuffer, prefabs: readonly Prefab[], membership: Membership) {
    this.state = state;
    this.prefabs = prefabs;
    this.membership = membership;
    this.alive = new Uint8Array(state.layout.columnLength);
    this.waiting = prefabs.map(() => []);
  }

  /** Starts keeping a query, and gives its members. */
  keep(query: Query): Entity[] {
    const matches = this.membership.keep(query);
    // Pushed one by one, so that the JavaScript engine knows it for a list of small integers.
    const members: Entity[] = [];
    for (const entity of this.state.order.subarray(0, this.count))
      if (matches.has(entity)) members.push(entity);
    for (const entity of matches.dense) this.lists[entity].push(members);
    this.rosters.push({ matches, members });
    while (this.members.length <= query.index) this.members.push(undefined);
    this.members[query.index] = members;
    return members;
  }

  /** Brings an entity into play with every field at 0, last in spawn order. */
  spawn(prefab: Prefab, id: number): Entity {
    const { state } = this;
    const index = this.indexOf(prefab);
    const entity = this.waiting[index].pop() ?? this.anyFree(prefab);
    state.clearEntity(entity);
    state.prefab[entity] = index;
    state.id[entity] = id;
    state.order[this.count++] = entity;
    if (this.builtAs[entity] !== index) this.rebuild(entity);
    this.enlist(entity);
    return entity;
  }

  /** Takes an entity out of play. Queries list it until the next sweep, so running loops are safe. */
  despawn(entity: Entity): void {
    this.alive[entity] = 0;
    this.stale = true;
  }

  /** Gives an entity a component that it lacks, or takes one that it has. Queries follow at the next sweep. */
  toggle(entity: Entity, component: Component): void {
    this.state.toggle(entity, component);
    this.rebuild(entity);
    this.anyToggled = true;
    this.stale = true;
  }

  /** Brings every list up to date, keeping spawn order. */
  sweep(): void {
    const { order, prefab } = this.state;
    const { count } = this;
    let kept = 0;
    let dead = 0;
    for (let place = 0; place < count; place++) {
      const entity = order[place];
      if (this.alive[entity]) order[kept++] = entity;
      else {
        dead = entity;
        this.waiting[prefab[entity]].push(entity);
      }
    }
    this.count = kept;
    if (this.anyToggled) this.relist();
    else if (kept === count - 1) for (const members of this.lists[dead]) this.dropDead(members);
    else for (const { members } of this.rosters) this.dropDead(members);
    this.stale = false;
  }

  /** Despawns everything at once. */
  clear(): void {
    this.alive.fill(0, 0, this.builtAs.length);
    this.sweep();
  }

  /** Brings bitecs and the lists into line with a restored buffer that lists `count` entities. */
  adopt(count: number): void {
    const { state, builtAs } = this;
    this.count = count;
    this.alive.fill(0, 0, builtAs.length);
    for (let place = 0; place < count; place++) {
      const entity = state.order[place];
      while (entity >= builtAs.length) this.create();
      if (builtAs[entity] !== state.prefab[entity] || state.hasToggles(entity)) this.rebuild(entity);
    }
    this.relist();
    for (const list of this.waiting) empty(list);
    for (let entity = 1; entity < builtAs.length; entity++) {
      if (!this.alive[entity]) this.waiting[state.prefab[entity]].push(entity);
    }
  }

  private relist(): void {
    for (const { members } of this.rosters) empty(members);
    for (let place = 0; place < this.count; place++) this.enlist(this.state.order[place]);
    this.anyToggled = false;
  }

  private enlist(entity: Entity): void {
    this.alive[entity] = 1;
    for (const members of this.lists[entity]) members.push(entity);
  }

  private dropDead(members: Entity[]): void {
    let kept = 0;
    for (const entity of members) if (this.alive[entity]) members[kept++] = entity;
    while (members.length > kept) members.pop();
  }

  /** A mod's own row stands for the one that its game completed, which has the same name. */
  private indexOf(prefab: Prefab): number {
    const index = this.prefabs.indexOf(prefab);
    if (index >= 0) return index;
    const named = this.prefabs.findIndex(({ name }) => name === prefab.name);
    if (named < 0) throw new Error(`"${prefab.name}" is not among the game's prefabs`);
    return named;
  }

  private anyFree(prefab: Prefab): Entity {
    if (this.builtAs.length < this.alive.length) return this.create();
    const entity = this.waiting.find((list) => list.length > 0)?.pop();
    if (entity !== undefined) return entity;
    const limit = `measure() allows ${this.count} entities; a kind's spawns or the game's spare adds more`;
    throw new RangeError(`no room to spawn "${prefab.name}": ${limit}`);
  }

  private create(): Entity {
    const entity = this.membership.create();
    this.builtAs[entity] = OTHER;
    this.lists[entity] = [];
    return entity;
  }

  private rebuild(entity: Entity): void {
    const { state } = this;
    this.membership.mend(entity);
    this.builtAs[entity] = state.hasToggles(entity) ? OTHER : state.prefab[entity];
    // `map` gives another sort of list once V8 has optimized it, and all that reads these is then compiled again.
    const lists: Entity[][] = [];
    for (const { matches, members } of this.rosters) if (matches.has(entity)) lists.push(members);
    this.lists[entity] = lists;
  }
}

/** Setting the length to 0 would free the list's room, and the next push would allocate. */
function empty(list: Entity[]): void {
  while (list.length > 0) list.pop();
}
