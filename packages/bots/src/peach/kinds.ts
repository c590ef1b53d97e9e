/** The goodies, by entity kind. Each comes out of the tile of its name, such as `mushroom-block`. */
export const GOODIES = ["mushroom", "flower", "star"] as const;

/** The entity kind of a goodie. */
export type Goodie = (typeof GOODIES)[number];

/** The entity kinds that stand in a level and hurt. */
export const ENEMIES: ReadonlySet<string> = new Set(["goomba", "koopa", "piranha"]);

/** Every entity kind that hurts. */
export const HAZARDS: ReadonlySet<string> = new Set([...ENEMIES, "piranha-fireball"]);

/** The entity kinds that end a level. */
export const GOALS: ReadonlySet<string> = new Set(["flag", "mario"]);

/** The name of the power that each goodie gives. */
export const POWER_OF: Readonly<Record<Goodie, string>> = { mushroom: "jump", flower: "fire", star: "star" };
