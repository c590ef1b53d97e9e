import type { RuleValues } from "../../engine/rule.ts";
import { amount, lifeCount, minutesAndSeconds, points, rescueTips, seconds } from "../../manual/wording.ts";
import type { HelpEntry, HelpGroupText, ManualText } from "../../runtime/manual-text.ts";
import type { Status } from "../../runtime/status.ts";
import type { PacmenStatus } from "./status.ts";
import { TICKS_PER_SECOND } from "./units.ts";

/** When the countdown starts to call for attention. */
const HURRY_TICKS = 10 * TICKS_PER_SECOND;

/** What Super Pacmen tells its players. Which door a key opens is the game's secret: keep it. */
export const manual = (rules: RuleValues, players: number): ManualText<Status & PacmenStatus> => ({
  tagline: "Eat cookies. Outwit demons.",
  labels: { fire: "Attack", retry: "Retry level (resets it)" },
  readouts: [
    { label: "Time", text: ({ tick }) => minutesAndSeconds(tick / TICKS_PER_SECOND) },
    {
      label: "Time left",
      text: ({ ticksLeft }) =>
        ticksLeft === null ? undefined : minutesAndSeconds(Math.ceil(ticksLeft / TICKS_PER_SECOND)),
      urgent: ({ ticksLeft }) => ticksLeft !== null && ticksLeft <= HURRY_TICKS,
    },
    { label: "Cookies", text: ({ cookies }) => `${cookies}` },
  ],
  playerReadouts: [
    { label: "Super", text: () => "", gauge: ({ superGauge }) => superGauge },
    { label: "Dash", text: () => "", gauge: ({ dashGauge }) => dashGauge },
  ],
  notice: ({ retryWaitsFor }) =>
    retryWaitsFor === undefined ? undefined : `Waiting for P${retryWaitsFor + 1} to press Retry`,
  prompts: {
    "life-lost": {
      title: "Life lost",
      text: "A demon got you. What you ate stays eaten.",
      picture: "demon:normal",
    },
    "time-up": {
      title: "Time up",
      text: "The maze starts afresh, and takes back what you gained in it.",
      picture: "time-gift",
    },
    "level-complete": {
      title: "Level complete!",
      text: "Not a crumb left. On to the next maze.",
      picture: "cookie",
    },
    "game-over": {
      title: "Game over",
      text: "The demons keep the cookies, this time.",
      picture: "demon:smart",
    },
    won: { title: "Victory!", text: "Not a cookie is left in the last maze.", picture: "pacman" },
  },
  announcements: {
    door: "A door opens",
    "kill-gift": "Every demon is down",
    "time-gift": "More time",
    "gift-stolen": "A demon took a gift and turned smart",
    retry: "The maze starts afresh",
  },
  helpTitle: "Information",
  goal: `Eat every cookie to finish a maze, and finish the last maze to win. You have ${lifeCount(rules.lives)}.`,
  groups: groups(rules),
  tips: [
    ...(players > 1
      ? [
          ...rescueTips(rules),
          `Retry needs both players who are up to press it within ${seconds(rules.retrySeconds)}.`,
        ]
      : []),
    "A demon's touch is deadly even in super mode, unless you are attacking.",
    "Super mode ends with the level, and with a lost life.",
    "When time runs out, the maze starts afresh. You keep no more points or lives than you entered it with.",
    "Retry resets the maze in the same way. Use it if demons took a gift that you needed.",
  ],
});

function groups(rules: RuleValues): HelpGroupText[] {
  const entry = (name: string, picture: string, text: string): HelpEntry => ({
    name,
    pictures: [picture],
    text,
  });
  const gift = (name: string, tile: string, text: string) =>
    entry(name, tile, `${text} ${points(rules.giftPoints)}.`);
  const ratio = (speed: string, to: string) => Number(rules[speed]) / Number(rules[to]);
  const pace = amount(ratio("dashSpeed", "playerSpeed"), "time");
  const dash = `${pace} the speed while held, for up to ${seconds(rules.dashSeconds)}. It only starts on a full dash gauge.`;
  const attack = `Only in super mode. For ${seconds(rules.attackSeconds)} after a press, your touch kills demons, for ${points(rules.demonPoints)} each.`;
  const faster = ratio("superSpeed", "playerSpeed") > 1 ? "are faster, " : "";
  const hunts = `${Number(rules.smartDemonSpeedPercent) > 100 ? "Faster. " : ""}It hunts you, right through doors.`;
  return [
    {
      title: "You",
      entries: [
        "pacman",
        { ...entry("Dash", "pacman:dash", dash), gauge: true },
        { ...entry("Attack", "pacman:attack", attack), gauge: true },
      ],
    },
    {
      title: "The maze",
      tags: ["goal"],
      entries: [
        entry("Cookie", "cookie", `Eat them all. ${points(rules.cookiePoints)}.`),
        entry(
          "Key",
          "key",
          `Opens one door at once, if any is shut. Which one? Find out. ${points(rules.keyPoints)}.`,
        ),
        entry("Door", "door", "Blocks you until a key opens it or super mode breaks it."),
        entry("Wall", "wall", "Stops everyone, always."),
      ],
    },
    {
      title: "Gifts",
      tags: ["pickup"],
      entries: [
        gift(
          "Super gift",
          "super-gift",
          `Super mode: you ${faster}break doors and can attack, until the gauge runs out.`,
        ),
        gift("Life gift", "life-gift", `One more life, up to ${rules.lives}.`),
        gift("Kill-all gift", "kill-gift", `Every demon drops dead for ${seconds(rules.reviveSeconds)}.`),
        gift("Time gift", "time-gift", `Adds ${seconds(rules.timeGiftSeconds)} to the countdown.`),
      ],
    },
    {
      title: "Demons",
      tags: ["enemy"],
      entries: [
        { kind: "demon", name: "Normal demon", pictures: ["demon:normal"] },
        entry("Smart demon", "demon:smart", hunts),
        entry("Dead demon", "demon:dead", "Harmless, until it flickers and gets up again."),
      ],
    },
  ];
}
