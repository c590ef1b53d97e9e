import type { Burst, Reaction } from "tick-arcade/embed";
import { drawn } from "./art/drawing.ts";

const dust = (count: number, speed: number): Burst => ({
  smoke: "ew",
  count,
  speed,
  lifeMs: 280,
  atFeet: true,
});

/** A ring that spreads and thins. */
const ring: Burst = {
  art: [4, 7, 9, 10].map((radius, frame) =>
    drawn(23, 23, (x, y) =>
      Math.abs(Math.hypot(x - 11, y - 11) - radius) < 1.3 - frame * 0.28 ? "w" : undefined,
    ),
  ),
  count: 1,
  speed: 0,
  lifeMs: 200,
};

const heart = ".RR.RR.\nRwRRRRr\nRRRRRRr\n.RRRRr.\n..RRr..\n...r...";

/** A star that burns down. Its line of ink keeps it bright against any sky. */
const star = ([x, w]: string) => ({
  pixels: `
    ..x.. ..x.. ..... .....
    .xwx. ..w.. ..x.. .....
    xwwwx xwwwx .xwx. ..x..
    .xwx. ..w.. ..x.. .....
    ..x.. ..x.. ..... .....`,
  colours: { x, w },
  outline: true,
});

const ROCKETS = [
  { colours: "Oy", offset: [-44, 56] },
  { colours: "iI", offset: [28, 84] },
  { colours: "Tq", offset: [-84, 92] },
  { colours: "Rp", offset: [-12, 108] },
  { colours: "Lw", offset: [-120, 64] },
];
const fireworks = ROCKETS.flatMap(({ colours, offset }, index): Burst[] => [
  { art: star(colours), offset, count: 14, speed: 84, gravity: 40, lifeMs: 900, delayMs: 120 + 170 * index },
  { ...ring, offset, delayMs: 120 + 170 * index },
]);
const confetti = ["oy", "iI", "gG"].map(
  (crumbs): Burst => ({ crumbs, count: 12, speed: 150, gravity: 150, lifeMs: 1400 }),
);

const struck: Reaction = {
  bursts: [ring, { sparks: "Rw", count: 10, speed: 90 }],
  shake: 4,
  squash: 0.4,
  pauseMs: 90,
};

/** What each event sets off. */
export const reactions: Record<string, Reaction> = {
  jump: { bursts: [dust(2, 22)], squash: -0.26 },
  land: { bursts: [dust(4, 36)], squash: 0.3 },
  bump: { squash: 0.18 },
  fruit: { bursts: [{ sparks: "py", count: 5, speed: 46, lifeMs: 320 }], hidesPoints: true },
  stomp: { bursts: [ring], shake: 2, squash: 0.35, pauseMs: 55 },
  hit: { bursts: [ring, { sparks: "Oy", count: 8, speed: 80 }], shake: 3, pauseMs: 80 },
  defeat: {
    bursts: [
      { smoke: "ew", count: 6, speed: 44 },
      { sparks: "Oy", count: 5, speed: 76 },
    ],
    tumbles: true,
  },
  hurt: struck,
  die: struck,
  spring: { bursts: [dust(6, 50), { sparks: "Lw", count: 5, speed: 50 }], shake: 1, squash: -0.45 },
  checkpoint: {
    bursts: [
      { ...ring, offset: [6, 6] },
      { sparks: "Oy", count: 14, speed: 76, offset: [6, 6] },
    ],
  },
  respawn: { bursts: [ring, { sparks: "Tw", count: 10, speed: 56 }], squash: -0.35 },
  "extra-life": { bursts: [{ sparks: "RI", count: 12, speed: 70 }], sign: heart },
  crack: { bursts: [{ crumbs: "Bs", count: 3, speed: 26 }] },
  crumble: {
    bursts: [
      { crumbs: "Bs", count: 10, speed: 36, gravity: 420, scatter: 6 },
      { smoke: "sc", count: 3, speed: 18 },
    ],
  },
  regrow: { bursts: [{ smoke: "sc", count: 4, speed: 24, lifeMs: 240 }] },
  rare: { bursts: [ring, { sparks: "Oy", count: 22, speed: 96, lifeMs: 700 }], squash: -0.3, pauseMs: 80 },
  power: { bursts: [ring, { sparks: "Gw", count: 12, speed: 70 }], squash: -0.35 },
  warn: {},
  shoot: { bursts: [{ smoke: "ew", count: 2, speed: 20, lifeMs: 200 }] },
  burst: { bursts: [{ crumbs: "Gg", count: 5, speed: 50, gravity: 300 }] },
  "burst:icicle": { bursts: [{ crumbs: "Lw", count: 7, speed: 60, gravity: 300 }] },
  "burst:tremor": { bursts: [dust(4, 30)] },
  crash: { bursts: [dust(10, 70)], shake: 4 },
  "crash:boar": { bursts: [dust(4, 36)] },
  roar: { shake: 5 },
  "hit:bee": { bursts: [{ sparks: "Oy", count: 6, speed: 50 }] },
  goal: { bursts: [ring, ...confetti, ...fireworks], shake: 2, squash: -0.35 },
  "finished-level": {},
  won: {},
};
