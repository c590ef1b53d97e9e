import * as v from "valibot";
import { defineStore } from "./store.ts";

/** The slowest game speed, as a share of the full one. */
export const SLOWEST_SPEED = 0.5;

/** The longest name of a player, in UTF-16 units, of which one emoji can take eleven. */
export const LONGEST_NAME = 64;

const share = (least: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(1));

const Settings = v.object({
  music: share(0),
  effects: share(0),
  muted: v.boolean(),
  speed: share(SLOWEST_SPEED),
  /** Null follows the system's preference. */
  reducedMotion: v.nullable(v.boolean()),
  /** Remapped keys, by game and then by action. */
  keys: v.record(v.string(), v.record(v.string(), v.array(v.string()))),
  /** The name that the player last gave. */
  name: v.string(),
  /** The games whose controls have been shown. */
  briefed: v.array(v.string()),
});

/** What the player has chosen. */
export type Settings = v.InferOutput<typeof Settings>;

/** The player's choices, shared by all games and tabs. */
export const settings = defineStore({
  key: "settings",
  version: 1,
  schema: Settings,
  fallback: {
    music: 0.8,
    effects: 0.8,
    muted: false,
    speed: 1,
    reducedMotion: null,
    keys: {},
    name: "",
    briefed: [],
  },
  merge: (_here, restored) => restored,
});

/** Changes some settings and keeps the rest. */
export function changeSettings(change: Partial<Settings>): void {
  settings.update((current) => ({ ...current, ...change }));
}
