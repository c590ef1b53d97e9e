import type { Phase } from "../engine/phase.ts";
import { statusAfterPrompt } from "../runtime/after-prompt.ts";
import type { GameDefinition, GameOptions } from "../runtime/definition.ts";
import type { Game } from "../runtime/game.ts";
import type { ManualText, Prompt, Readout } from "../runtime/manual-text.ts";
import { resolveRules } from "../runtime/rules.ts";
import type { Status } from "../runtime/status.ts";
import { controlsOf, type ManualControl } from "./controls.ts";
import { type HelpGroup, helpGroupsOf } from "./help.ts";
import { readoutsOf } from "./readouts.ts";

/** All that a front end tells a player of a game, free of any renderer. */
export interface Manual
  extends Required<
    Pick<ManualText, "tagline" | "asksName" | "clickTargets" | "ownLevelPrompts" | "announcements">
  > {
  /** Whether it has one endless field, and no levels to choose from. */
  readonly endless: boolean;
  readonly controls: readonly ManualControl[];
  /** The status bar. Lives, level and score come first. */
  readonly readouts: readonly Readout[];
  /** A line to show during play, for as long as this gives one: whom Retry waits for, or who is down. */
  notice(status: Status): string | undefined;
  readonly prompts: Readonly<Record<Phase, Prompt>>;
  readonly help: {
    readonly title: string;
    readonly goal: string;
    readonly groups: readonly HelpGroup[];
    readonly tips: readonly string[];
  };
}

const ENDED = { title: "Run ended", text: "You stopped here, and the score stands." };

type Setting = Pick<GameOptions, "rules" | "rulesVersion" | "players">;

/** The manual of a run, or of a game under some rules. Any game has one, whether or not it wrote its own. */
export function manualOf(subject: Game | GameDefinition, setting: Setting = {}): Manual {
  const [definition, { rules: given, rulesVersion, players = 1 }] =
    "definition" in subject ? [subject.definition, subject.options] : [subject, setting];
  const rules = resolveRules(definition, given, rulesVersion);
  const text = definition.manual?.(rules, players) ?? {};
  return {
    tagline: text.tagline ?? "",
    asksName: text.asksName ?? false,
    endless: definition.endless,
    clickTargets: text.clickTargets ?? [],
    controls: controlsOf(definition, text),
    readouts: readoutsOf(definition, text, players),
    notice: (status) => text.notice?.(status) ?? callForHelp(status),
    prompts: { ...plainPrompts(definition), ...text.prompts },
    ownLevelPrompts: text.ownLevelPrompts ?? {},
    announcements: { down: "A player is down", up: "A player is up again", ...text.announcements },
    help: {
      title: text.helpTitle ?? "Help",
      goal: text.goal ?? "",
      groups: helpGroupsOf(definition, text, rules),
      tips: text.tips ?? [],
    },
  };
}

/**
 * What to tell a player whose game waits, with the figures that play will go on with. `ownLevels` is by
 * default whether the run ends on another level than the shipped campaign does. `ended` tells of End run.
 */
export function promptOf(
  game: Game,
  {
    ownLevels = endsElsewhere(game),
    ended = false,
  }: { readonly ownLevels?: boolean; readonly ended?: boolean } = {},
): Prompt & Pick<Status, "lives" | "score" | "level"> {
  const { prompts, ownLevelPrompts } = manualOf(game);
  const { lives, score, level } = statusAfterPrompt(game);
  const words = ended ? ENDED : ownLevels && ownLevelPrompts[game.phase];
  return { ...prompts[game.phase], ...words, lives, score, level };
}

function callForHelp({ players }: Status): string | undefined {
  const down = players.findIndex((player) => player.down);
  return down < 0 || players.every((player) => player.down)
    ? undefined
    : `P${2 - down}, touch P${down + 1} to help them up`;
}

function endsElsewhere({ definition, options }: Game): boolean {
  return options.levels.at(-1)?.text !== (definition.stock?.() ?? definition).campaign().at(-1)?.text;
}

function plainPrompts({ prefabs }: GameDefinition): Record<Phase, Prompt> {
  const { name: picture } = prefabs.find(({ tags }) => tags?.includes("player")) ?? prefabs[0];
  return {
    playing: { title: "Paused", text: "", picture },
    "life-lost": { title: "Life lost", text: "Have another go.", picture },
    "time-up": { title: "Time up", text: "The level starts afresh.", picture },
    "level-complete": { title: "Level complete!", text: "On to the next level.", picture },
    "game-over": { title: "Game over", text: "That was the last life.", picture },
    won: { title: "You win!", text: "You made it to the very end.", picture },
  };
}
