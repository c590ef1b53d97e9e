/** Something that happened in a tick. The box is that of the thing it happened to, in view pixels. */
export interface GameEvent<Type extends string = string> {
  type: Type;
  /** The `id` of the entity that it happened to; 0 for a tile. */
  id: number;
  /** The entity kind or tile name that it happened to. */
  kind: string;
  x: number;
  y: number;
  width: number;
  height: number;
  /** Points won, or lost if negative. */
  points: number;
  /** For "die" and "hurt": the kind of entity, or the name of the tile, that did it. Otherwise empty. */
  cause: string;
}

function blankEvent(): GameEvent {
  return { type: "", id: 0, kind: "", x: 0, y: 0, width: 0, height: 0, points: 0, cause: "" };
}

/** The current tick's events. The records are reused, so emitting allocates nothing. */
export class EventLog {
  // V8 takes an empty list for one of numbers, and would compile its readers again for each new game.
  private readonly records = [blankEvent()];
  private readonly shown = [this.records[0]];
  private count = 0;

  clear(): void {
    this.count = 0;
  }

  /** A record for the caller to fill in. */
  add(): GameEvent {
    if (this.count === this.records.length) this.records.push(blankEvent());
    return this.records[this.count++];
  }

  list(): readonly GameEvent[] {
    const { records, shown, count } = this;
    if (shown.length > count) shown.length = count;
    while (shown.length < count) shown.push(records[shown.length]);
    return shown;
  }
}
