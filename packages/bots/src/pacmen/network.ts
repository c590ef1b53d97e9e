/** The capacity of an edge that no cut goes through. */
export const UNLIMITED = 2 ** 30;

/** A flow network, for finding least cuts. Flow is pushed a unit at a time, since the cuts that matter are small. */
export class Network {
  /** What each edge can still carry. Edge `n ^ 1` is the way back along edge `n`. */
  room: number[] = [];
  readonly #heads: number[] = [];
  readonly #edgesFrom: number[][] = [];

  addNode(): number {
    return this.#edgesFrom.push([]) - 1;
  }

  addEdge(from: number, to: number, capacity: number): void {
    this.#edgesFrom[from].push(this.#heads.length);
    this.#edgesFrom[to].push(this.#heads.length + 1);
    this.#heads.push(to, from);
    this.room.push(capacity, 0);
  }

  /** Pushes one more unit from the source to any of the sinks, and tells whether it got through. */
  push(source: number, sinks: readonly number[]): boolean {
    const cameBy = new Map([[source, -1]]);
    for (const [node, last] of cameBy) {
      if (sinks.includes(node)) {
        for (let edge = last; edge >= 0; edge = cameBy.get(this.#heads[edge ^ 1]) as number) {
          this.room[edge]--;
          this.room[edge ^ 1]++;
        }
        return true;
      }
      for (const edge of this.#edgesFrom[node])
        if (this.room[edge] > 0 && !cameBy.has(this.#heads[edge])) cameBy.set(this.#heads[edge], edge);
    }
    return false;
  }
}
