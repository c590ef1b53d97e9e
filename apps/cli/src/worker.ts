/** What the pool's threads can be asked to do. */
export { proveLevel } from "./check/prove-level.ts";
export { playGames } from "./sim/play-games.ts";
