import { type Game, type GameEvent, type InputSource, type Manual, manualOf } from "@tick-arcade/core";
import { describeRoom, type Match, nameOf, type Room, type RoomState } from "@tick-arcade/net";
import { printable } from "../../common/text.ts";
import { type Hint, shortHints } from "../controls/bindings.ts";
import { Controls } from "../controls/controls.ts";
import { lookOf } from "../games/index.ts";
import { ui } from "../graphics/palette.ts";
import { Playfield } from "../graphics/playfield.ts";
import { freshKey, type TerminalEvent } from "../terminal/events.ts";
import type { Screen } from "../terminal/screen.ts";
import { panelOf } from "./prompts.ts";
import type { Host, Scene } from "./scene.ts";
import { StatusBar } from "./status-bar.ts";
import { drawCentred, drawFooter, drawPanel } from "./widgets.ts";

const PAUSE_KEYS = ["p", "escape", "q"];

/** A room, and where its input comes from and its events go. */
interface Wiring {
  readonly room: Room;
  input: InputSource | undefined;
  onEvents: ((events: readonly Readonly<GameEvent>[]) => void) | undefined;
}

interface OnlineOptions {
  readonly link: string;
  standIn(game: Game, seat: number): InputSource;
  onSave(): void;
}

/** What is drawn and steered of one match, from one seat. */
interface Table {
  readonly match: Match;
  readonly seat: number | undefined;
  readonly manual: Manual;
  readonly controls: Controls;
  readonly field: Playfield;
  readonly statusBar: StatusBar;
  readonly hints: readonly Hint[];
}

/** A key that a panel offers. */
type Choice = readonly [key: string, label: string, act: () => void];

/** Online play: it gives keys to the room, and draws its state. */
export class OnlineScene implements Scene {
  private readonly host: Host;
  private readonly wiring: Wiring;
  private readonly options: OnlineOptions;
  private table: Table | undefined;
  private drawn: { state: RoomState; changes: number | undefined } | undefined;

  constructor(host: Host, wiring: Wiring, options: OnlineOptions) {
    this.host = host;
    this.wiring = wiring;
    this.options = options;
    wiring.onEvents = (events) => this.table?.field.effects.react(this.table.match.game, events);
  }

  handle(event: TerminalEvent): void {
    const { room } = this.wiring;
    const { table } = this;
    const key = freshKey(event);
    const choices = this.choices();
    // Looking at another window lets go of the keys. It does not pause, as the friend is still playing.
    if (event.type === "blur") table?.controls.releaseAll();
    else if (key === "m" && table) table.field.camera.overview = !table.field.camera.overview;
    else if (key === "p" && room.state.mode === "paused") room.proceed();
    else if (choices) choices.find(([name]) => name.toLowerCase() === key)?.[2]();
    else if (table?.seat === undefined) {
      if (key === "q") this.host.quit();
    } else if (PAUSE_KEYS.includes(key)) room.pause();
    else if (event.type === "click") table.controls.click(table.field.pointAt(event.column, event.row));
    else if (event.type === "key") table.controls.key(event, this.host.reportsReleases);
  }

  setHidden(isHidden: boolean): void {
    this.wiring.room.setHidden(isHidden);
  }

  update(elapsedMs: number): boolean {
    const { room } = this.wiring;
    const { match, state } = room;
    if (match && (match !== this.table?.match || state.seat !== this.table.seat)) this.sit(match, state.seat);
    const { offsets } = room.frame(elapsedMs);
    if (this.table) this.table.field.offsets = offsets;
    // Releases that come under a panel are not seen, so everything is let go.
    if (!["playing", "countdown"].includes(room.state.mode)) this.table?.controls.releaseAll();
    return room.state !== this.drawn?.state || room.match?.game.changes !== this.drawn.changes;
  }

  draw(screen: Screen): void {
    const { state, match } = this.wiring.room;
    const { table } = this;
    this.drawn = { state, changes: match?.game.changes };
    if (table) table.field.draw(screen, table.statusBar.draw(screen), table.controls.crosshair);
    const choices = this.choices();
    const { title, text } = describeRoom(state);
    if (!choices) {
      this.drawPlayFooter(screen, printable(text));
      return;
    }
    const prompt =
      title === undefined && match ? panelOf(match.recorder.game, "", state.wasEnded) : undefined;
    const lines = [...(prompt?.lines ?? []), ...(state.mode === "lobby" ? this.roster() : []), text];
    const hints = choices.map(([key, label]): Hint => [key, label]);
    drawPanel(screen, title ?? prompt?.title ?? "", lines.filter(Boolean).map(printable), hints);
    drawFooter(screen, this.roundTrip());
    if (state.mode === "lobby" && state.awaited)
      drawCentred(screen, screen.rows - 1, this.options.link, ui.accent);
  }

  private drawPlayFooter(screen: Screen, text: string): void {
    const { table } = this;
    if (!table) return;
    const notice = text || table.manual.notice(table.match.recorder.game.status);
    drawFooter(screen, [...(notice ? [[notice, ""] as const] : table.hints), ...this.roundTrip()]);
  }

  private sit(match: Match, seat: number | undefined): void {
    const { game, recorder } = match;
    const look = lookOf(game.definition);
    // Whichever the seat, the keys are those of one who has the keyboard alone.
    const alone = game.definition.create({ ...game.options, players: 1 });
    const manual = manualOf(game);
    const controls = new Controls(game, look, { keysOf: alone, firstSeat: seat ?? 0 });
    const hints: Hint[] =
      seat === undefined
        ? [
            ["Watching", ""],
            ["Q", "quit"],
          ]
        : [["You are", `P${seat + 1}`], ...shortHints(alone, manualOf(alone), 0), ["P", "pause"]];
    const statusBar = new StatusBar(recorder.game, manual.readouts);
    this.table = { match, seat, manual, controls, hints, statusBar, field: new Playfield(game, look) };
    this.wiring.input = controls;
  }

  private roster(): string[] {
    const { state } = this.wiring.room;
    const seats = ([0, 1] as const).filter(
      (seat) => seat === state.seat || state.names[seat] || !state.awaited,
    );
    return seats.map(
      (seat) =>
        `P${seat + 1}  ${nameOf(state, seat)}${seat === state.seat ? " (you)" : ""}${state.ready[seat] ? ", ready" : ""}`,
    );
  }

  private roundTrip(): Hint[] {
    const { roundTripMs } = this.wiring.room.state;
    return roundTripMs === undefined ? [] : [["Ping", `${roundTripMs} ms`]];
  }

  /** What the panel offers; undefined while play moves, and there is none. */
  private choices(): Choice[] | undefined {
    const { room } = this.wiring;
    const { mode, seat, isOver, canGoOn, ready, awaited } = room.state;
    const { match } = room;
    if (mode === "playing" || mode === "countdown") return undefined;
    const quit: Choice = ["Q", "quit", () => this.host.quit()];
    if (seat === undefined || !match) return [quit];
    const saveAndQuit = () => {
      this.options.onSave();
      this.host.quit();
    };
    const save: Choice = ["S", "save and quit", saveAndQuit];
    const end: Choice = ["E", "end run", () => room.end()];
    const bot: Choice = [
      "B",
      "go on with the bot",
      () => room.goOnWith(this.options.standIn(match.game, 1 - seat)),
    ];
    if (mode === "lobby") return ready[seat] ? [quit] : [["Enter", "ready", () => room.proceed()], quit];
    if (mode === "paused") return [["Enter", "resume", () => room.proceed()], end, save, quit];
    if (mode === "waiting")
      return canGoOn ? [bot, save, quit] : awaited === "level" ? [end, save, quit] : [quit];
    if (mode === "stopped") return [save, quit];
    if (!isOver) return [["Enter", "go on", () => room.confirm()], quit];
    return ready[seat] ? [save, quit] : [["N", "rematch", () => room.rematch()], save, quit];
  }
}
