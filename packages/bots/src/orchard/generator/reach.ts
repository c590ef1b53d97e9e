/** The rules in force, all of which are numbers in this game. */
export type Numbers = Readonly<Record<string, number>>;

/** How far the heroine gets under a set of rules, in cells. Each figure errs on the short side. */
export interface Reach {
  /** The highest step that a level asks her to jump onto. */
  readonly climb: number;
  /** The lowest wall that keeps her in. */
  readonly wall: number;
  /** The height of a cliff that a spring throws her onto. */
  readonly cliff: number;
  /** How far across a jump takes her, to ground that is `rise` higher. */
  jump(rise: number): number;
  /** The same on the level: from a bee's back, from a spring, and with the wing. */
  readonly bounce: number;
  readonly spring: number;
  readonly glide: number;
}

/** The shortest run-up that a level gives, in cells. */
const RUN_UP = 2;
/** However far she could go, she must see where she will land. */
const MOST = { climb: 3, wall: 7, cliff: 6, jump: 7.5, spring: 9 };

export function reachOf(rules: Numbers): Reach {
  const { runSpeed, gravity, jumpHeight, springHeight } = rules;
  const speed = Math.min(runSpeed, Math.sqrt((2 * RUN_UP * runSpeed) / rules.speedUpSeconds));
  const fallGravity = (gravity * rules.fallGravityPercent) / 100;
  const across = (height: number, drop: number, fallSpeed = rules.fallSpeed) =>
    speed *
    (Math.sqrt((2 * height) / gravity) + Math.max(Math.sqrt((2 * drop) / fallGravity), drop / fallSpeed));
  return {
    climb: Math.min(Math.max(Math.floor(jumpHeight - 0.5), jumpHeight > 1 ? 1 : 0), MOST.climb),
    wall: Math.min(Math.floor(jumpHeight + 1.5), MOST.wall),
    cliff: Math.min(Math.floor(springHeight - 1), MOST.cliff),
    jump: (rise) => Math.min(across(jumpHeight, jumpHeight - rise), MOST.jump),
    bounce: Math.min(across(rules.bounceHeight, rules.bounceHeight), MOST.jump),
    spring: Math.min(across(springHeight, springHeight), MOST.spring),
    glide: across(jumpHeight, jumpHeight, rules.glideFallSpeed),
  };
}
