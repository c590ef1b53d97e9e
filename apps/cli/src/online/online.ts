import { dirname, join as joinPath } from "node:path";
import { hasExpert } from "@tick-arcade/bots";
import { createGame, encodeReplay, type Game, type GameDefinition } from "@tick-arcade/core";
import { hostRoom, invitationTo, joinRoom, MAX_NAME_LENGTH, readInvitation, siteOf } from "@tick-arcade/net";
import { complain, Exit, UsageError } from "../common/errors.ts";
import { printLines } from "../common/output.ts";
import { writeOutput } from "../common/output-file.ts";
import { randomSeed } from "../common/random-seed.ts";
import { counted, printable } from "../common/text.ts";
import { type BotMaker, loadBot } from "../loading/bot.ts";
import { expectBotName } from "../loading/bot-names.ts";
import { loadGame } from "../loading/game.ts";
import { loadLevels } from "../loading/levels.ts";
import { REPLAY, REPLAY_ENDING } from "../loading/replay.ts";
import { type RuleOptions, readRuling } from "../loading/rules.ts";
import { hasTerminal, runScenes } from "../play/loop.ts";
import { Recording } from "../play/recording.ts";
import { OnlineScene } from "../play/scenes/online.ts";
import { botSource } from "./bot-source.ts";
import { playByBot } from "./by-bot.ts";
import { findRelay } from "./find-relay.ts";
import { SeatFile } from "./seat-file.ts";
import { Visit } from "./visit.ts";

const ENTERING_MS = 10_000;
const THEIR_REPLAY_MS = 3000;

interface SideOptions {
  readonly bot?: string;
  readonly name?: string;
  readonly record?: string;
}

/** The options of `arcade host`. */
export interface HostOptions extends SideOptions, RuleOptions {
  readonly relay: string;
  readonly levels?: string;
  readonly seed?: number;
  readonly maxTicks?: number;
}

/** The options of `arcade join`. */
export interface JoinOptions extends SideOptions {
  readonly game?: string;
}

/** Runs `arcade host`, and gives the exit code. */
export async function host(gameName: string, options: HostOptions): Promise<number> {
  const site = siteOf(
    options.relay
      .trim()
      .replace(/^ws(s?:)/i, "http$1")
      .replace(/^(?!\w+:\/\/)/, "http://"),
  );
  if (!/^https?:$/.test(URL.parse(site)?.protocol ?? "")) {
    throw new UsageError(`--relay takes the address that arcade serve prints, not "${options.relay}"`);
  }
  const definition = await loadGame(gameName);
  const game = createGame(definition, {
    ...readRuling(options, definition, options.levels),
    levels: loadLevels(definition, options.levels),
    seed: options.seed ?? randomSeed(),
    players: 2,
  });
  const side = await prepareSide(options, definition);
  // A bot that cannot play this game is refused before anyone is invited.
  await side.makeBot?.(game, 0);
  const { relay, addresses } = await findRelay(site);
  const terms = { maxTicks: options.maxTicks };
  const visit = new Visit({ ...side.visiting, relay }, (all) => hostRoom(game.run, { ...all, terms }));
  const { room } = visit;
  const linkForOthers = invitationTo(addresses?.[0] ?? site, room.id);
  return stay(visit, side, linkForOthers, async () => {
    if (!(await visit.until(() => room.state.awaited !== "relay" || room.state.problem, ENTERING_MS))) {
      throw new UsageError(`cannot connect to the relay at ${relay}`);
    }
    if (room.state.problem) return;
    printLines([invitationTo(site, room.id)]);
    if (addresses?.length === 0) tell("Only this machine can open it; arcade serve --host lets others in.");
    else if (addresses) tell(`From another machine: ${linkForOthers}`);
  });
}

/** Runs `arcade join`, and gives the exit code. */
export async function join(link: string, options: JoinOptions): Promise<number> {
  const invitation = readInvitation(link);
  if (!invitation)
    throw new UsageError(`"${link}" is not an invitation; expected the whole link that the host was given`);
  const { site, room: id } = invitation;
  const side = await prepareSide(
    options,
    options.game === undefined ? undefined : await loadGame(options.game),
  );
  const { relay } = await findRelay(site);
  const kept = new SeatFile(id).takeUp();
  const visit = new Visit({ ...side.visiting, relay }, (all) => joinRoom(id, { ...all, kept }));
  const { room } = visit;
  return stay(visit, side, invitationTo(site, id), async () => {
    if (await visit.until(() => room.state.mode !== "joining", ENTERING_MS)) {
      if (room.state.mode === "lobby") room.proceed();
      if (room.state.seat === undefined && !room.state.problem)
        tell("Both seats are taken, so you are watching.");
    } else if (room.state.awaited === "relay")
      throw new UsageError(`cannot connect to the relay at ${relay}`);
    else throw new UsageError("nobody in that room answers; its host may have left");
  });
}

type Side = Awaited<ReturnType<typeof prepareSide>>;

/** All that can be refused before the network is used. */
async function prepareSide({ bot, name, record }: SideOptions, definition: GameDefinition | undefined) {
  if (bot !== undefined) expectBotName(bot);
  else if (!hasTerminal())
    throw new UsageError("playing online needs an interactive terminal; without one, give --bot");
  if (name !== undefined && name.trim().length > MAX_NAME_LENGTH) {
    throw new UsageError(`--name takes at most ${MAX_NAME_LENGTH} characters`);
  }
  const makeBot: BotMaker | undefined = bot === undefined ? undefined : await loadBot(bot);
  const recording = record === undefined ? undefined : new Recording(record);
  // A bot plans for the very next tick, so its input is not delayed.
  const own = makeBot ? { name: name ?? "Bot", delayMs: 0 } : { name };
  return { makeBot, record, visiting: { ...own, definition, recording } };
}

/** Enters the room, plays there, and leaves with everything saved. */
async function stay(visit: Visit, side: Side, link: string, enter: () => Promise<void>): Promise<number> {
  const { room } = visit;
  const { recording } = side.visiting;
  const saved: string[] = [];
  const save = (ending: string, text: string) => {
    const path = joinPath(
      dirname(side.record ?? "."),
      `room-${room.id.slice(0, 6)}-${ending}${REPLAY_ENDING}`,
    );
    writeOutput(path, text, REPLAY);
    saved.push(path);
  };
  const saveOwn = (ending: string) =>
    room.match && save(ending, encodeReplay(room.match.recorder.toReplay()));
  // A terminal that has gone, or a crash, can end the process before play returns.
  process.on("exit", () => recording?.save());
  try {
    await enter();
    const isRefused = room.state.problem !== undefined;
    const onSave = () => void (recording ?? saveOwn("saved"));
    const exitCode = isRefused
      ? 0
      : await (side.makeBot ? playByBot(visit, side.makeBot) : inTerminal(visit, link, onSave));
    const { problem, isOver } = room.state;
    if (problem?.kind === "mismatch") {
      await visit.until(() => room.state.problem?.theirReplay, THEIR_REPLAY_MS);
      const theirs = room.state.problem?.theirReplay;
      saveOwn("here");
      if (theirs) save("there", theirs);
      complain(problem.message);
      return Exit.failed;
    }
    const lacksModule = problem?.kind === "cannot-play" && !side.visiting.definition;
    if (problem)
      throw new UsageError(problem.message + (lacksModule ? "; join takes a module with --game" : ""));
    if (isOver && room.match) printLines([resultOf(room.match.recorder.game)]);
    return exitCode;
  } finally {
    recording?.save();
    for (const path of [...(recording?.saved ?? []), ...saved]) tell(`Recorded ${path}`);
    if (await visit.leave()) tell(`To return to your seat: arcade join '${link}'`);
  }
}

async function inTerminal(visit: Visit, link: string, onSave: () => void): Promise<number> {
  const [partner, idle] = await Promise.all([loadBot("partner"), loadBot("idle")]);
  const standIn = (game: Game, seat: number) =>
    botSource(hasExpert(game.definition) ? partner : idle, game, seat);
  return runScenes((host) => host.show(new OnlineScene(host, visit, { link, standIn, onSave })));
}

function resultOf({ phase, level, score, tick }: Game): string {
  const outcome = phase === "won" ? "Won" : phase === "game-over" ? "Game over" : "Ended";
  return `${outcome} at level ${level} with ${counted(score, "point")} after ${counted(tick, "tick")}`;
}

const tell = (line: string) => void process.stderr.write(`${printable(line)}\n`);
