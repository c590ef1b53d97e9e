/** What the pool's threads can be asked to do. */
export { playGames } from "./sim/play-games.ts";
