import { type Flight, Step } from "./flight.ts";
import { Place, type Terrain } from "./terrain.ts";

/** Costs are in the time that it takes to run across a cell. */
const COST = { step: 1, ride: 2, boarding: 3, lateJump: 5, costly: 12 };
/** More than any one move costs. */
const BUCKETS = 32;

/**
 * The cost of the way to the nearest target, for each state. It is 0 where there is no way, and otherwise twice
 * one more than the cost, plus 1 if the flight in hand has to end on a platform.
 */
export type Costs = Int32Array;

/** A cell or a state to get to, and the cost, from 1, of what is left to do from there. */
export type Target = readonly [place: number, cost: number];

type Offer = (state: number, cost: number, needsPlatform: number) => void;

/** Dijkstra's search, with a ring of buckets for a queue. `offerWaysTo` names the states that lead to a state. */
function spread(size: number, targets: readonly Target[], offerWaysTo: (offer: Offer) => Offer): Costs {
  const costs = new Int32Array(size);
  const buckets = Array.from({ length: BUCKETS }, (): number[] => []);
  let waiting = 0;
  const offer: Offer = (state, cost, needsPlatform) => {
    if (costs[state] !== 0 && costs[state] >> 1 <= cost) return;
    costs[state] = 2 * cost + needsPlatform;
    buckets[cost % BUCKETS].push(state);
    waiting++;
  };
  const visit = offerWaysTo(offer);
  const later = targets.toSorted((a, b) => b[1] - a[1]);
  for (let cost = 1; waiting + later.length > 0; cost++) {
    while (later.at(-1)?.[1] === cost) offer((later.pop() as Target)[0], cost, 0);
    const bucket = buckets[cost % BUCKETS];
    for (; bucket.length > 0; waiting--) {
      const state = bucket.pop() as number;
      if (costs[state] >> 1 === cost) visit(state, cost, costs[state] & 1);
    }
  }
  return costs;
}

/** For a player who goes any way that she likes. A state is a cell. */
export function spreadFreely({ columns, places }: Terrain, targets: readonly Target[]): Costs {
  return spread(places.length, targets, (offer) => (cell, reached) => {
    const cost = reached + COST.step + (places[cell] & Place.Costly ? COST.costly : 0);
    const column = cell % columns;
    if (column > 0 && places[cell - 1]) offer(cell - 1, cost, 0);
    if (column < columns - 1 && places[cell + 1]) offer(cell + 1, cost, 0);
    if (cell >= columns && places[cell - columns]) offer(cell - columns, cost, 0);
    if (cell + columns < places.length && places[cell + columns]) offer(cell + columns, cost, 0);
  });
}

/** For a player who falls. Each cell has a state for each phase of her flight, and a last one for standing. */
export function spreadByLeaps(terrain: Terrain, flight: Flight, targets: readonly Target[]): Costs {
  const { columns, places, springs } = terrain;
  const { steps, jump, top, fall, again } = flight;
  const standing = steps.length;
  const phases = standing + 1;
  const footing = Place.Floor | Place.Ride;
  const ends = targets.flatMap(([cell, cost]) =>
    Array.from({ length: phases }, (_, phase): Target => [cell * phases + phase, cost]),
  );
  const thrownAt = new Int16Array(places.length).fill(-1);
  for (const [cell, rows] of springs) thrownAt[cell] = flight.rising(rows);

  return spread(places.length * phases, ends, (offer) => {
    function walkFromBeside(cell: number, cost: number): void {
      const column = cell % columns;
      if (column > 0 && places[cell - 1] & footing) offer((cell - 1) * phases + standing, cost, 0);
      if (column < columns - 1 && places[cell + 1] & footing) offer((cell + 1) * phases + standing, cost, 0);
    }

    /** Offers the states whose step, in this phase, ends in a cell. */
    function flyInto(cell: number, phase: number, cost: number, toll: number, needsPlatform: number): void {
      if (steps[phase] === Step.Aside) {
        const column = cell % columns;
        const later = cost + COST.step;
        offer(cell * phases + phase, later, needsPlatform);
        if (column > 0 && places[cell - 1]) offer((cell - 1) * phases + phase, later + toll, needsPlatform);
        if (column < columns - 1 && places[cell + 1])
          offer((cell + 1) * phases + phase, later + toll, needsPlatform);
        return;
      }
      const from = steps[phase] === Step.Up ? cell - columns : cell + columns;
      if (from < 0 || from >= places.length || !places[from]) return;
      if (from < cell || !(places[from] & Place.Floor))
        offer(from * phases + phase, cost + toll, needsPlatform);
    }

    function stand(cell: number, cost: number, toll: number): void {
      const isRide = !(places[cell] & Place.Floor);
      walkFromBeside(cell, cost + toll + (isRide ? COST.ride : COST.step));
      for (let phase = top; phase < standing; phase++)
        if (steps[phase] === Step.Down)
          offer(cell * phases + phase, cost + (isRide ? COST.boarding : 0), +isRide);
      const below = cell - columns;
      if (isRide && below >= 0 && places[below] & Place.Ride)
        offer(below * phases + standing, cost + COST.ride, 0);
    }

    return (state, cost, needsPlatform) => {
      const cell = (state / phases) | 0;
      const phase = state - cell * phases;
      const place = places[cell];
      const toll = place & Place.Costly ? COST.costly : 0;
      if (phase === standing) return stand(cell, cost, toll);
      if (phase > 0) flyInto(cell, phase - 1, cost, toll, needsPlatform);
      if (phase === again) flyInto(cell, standing - 1, cost, toll, needsPlatform);
      if (phase === top)
        for (let rising = 0; rising < top; rising++) offer(cell * phases + rising, cost, needsPlatform);
      if (phase === jump) {
        if (place & footing) offer(cell * phases + standing, cost, 0);
        else walkFromBeside(cell, cost + toll + COST.lateJump);
      }
      if (phase === fall) {
        if (!(place & Place.Floor)) walkFromBeside(cell, cost + toll + COST.step);
        const above = cell + columns;
        const isLoose = above < places.length && places[above] & (Place.Ledge | Place.Ride);
        if (isLoose) offer(above * phases + standing, cost + toll + COST.ride, 0);
      }
      if (phase === thrownAt[cell])
        for (let before = top; before <= standing; before++) offer(cell * phases + before, cost, 0);
    };
  });
}
