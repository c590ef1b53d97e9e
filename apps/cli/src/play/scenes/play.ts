import { createSession, type Game, type Session } from "@tick-arcade/core";
import { type Hint, REWIND_KEYS, shortHints } from "../controls/bindings.ts";
import { Controls } from "../controls/controls.ts";
import { Playfield } from "../graphics/playfield.ts";
import { freshKey, type KeyEvent, type TerminalEvent } from "../terminal/events.ts";
import type { Screen } from "../terminal/screen.ts";
import { asksForHelp, helpScene } from "./help.ts";
import { panelOf } from "./prompts.ts";
import type { GameChoice, Navigation, Scene } from "./scene.ts";
import { StatusBar } from "./status-bar.ts";
import { drawFooter, drawPanel } from "./widgets.ts";

/** Q is next to W and A, so a slip of a finger only pauses. */
const PAUSE_KEYS = ["p", "escape", "q"];
// biome-ignore format: one row of the screen
const PAUSE_HINTS: Hint[] = [["P", "resume"], ["B", "rewind"], ["E", "end run"], ["N", "new game"], ["G", "games"], ["H", "help"], ["Q", "quit"]];
/** How far one press goes back where no release comes: far enough to last until a held key repeats. */
const REWIND_SECONDS = 1;

/** A run of a game: it gives keys to the session, and draws it. */
export class PlayScene implements Scene {
  private readonly navigation: Navigation;
  private readonly choice: GameChoice;
  private readonly game: Game;
  private readonly name: string;
  private readonly session: Session;
  private readonly controls: Controls;
  private readonly field: Playfield;
  private readonly statusBar: StatusBar;
  /** Working a prompt out takes a copy of the game, so it is done once. */
  private panel: ReturnType<typeof panelOf> | undefined;

  constructor(navigation: Navigation, choice: GameChoice) {
    const recorder = choice.startRun();
    const { game } = recorder;
    this.navigation = navigation;
    this.choice = choice;
    this.game = game;
    this.name = choice.manual.asksName ? navigation.name : "";
    this.controls = new Controls(game, choice.look);
    this.field = new Playfield(game, choice.look);
    this.statusBar = new StatusBar(game, choice.manual.readouts, this.name);
    this.session = createSession(recorder, {
      input: this.controls,
      onTick: () => this.field.effects.react(game),
      onRewind: () => this.field.effects.clear(),
      onMode: (mode) => {
        this.panel = this.session.isMoving ? undefined : panelOf(game, this.name, this.session.wasEnded);
        // Releases that come under a panel are not seen, so everything is let go now.
        if (this.panel || (mode === "rewinding" && !navigation.host.reportsReleases))
          this.controls.releaseAll();
      },
    });
    this.session.proceed();
  }

  handle(event: TerminalEvent): void {
    const { navigation, field, controls, session } = this;
    const key = freshKey(event);
    if (asksForHelp(event)) {
      session.pause();
      navigation.host.show(helpScene(navigation.host, this.choice, this));
    } else if (key === "m") field.camera.overview = !field.camera.overview;
    else if (event.type === "key" && REWIND_KEYS.includes(event.key)) this.rewind(event);
    else if (session.mode === "prompt") this.answer(event.type === "click" ? "click" : key);
    else if (session.mode === "paused") this.choose(key);
    else if (event.type === "blur" || PAUSE_KEYS.includes(key)) session.pause();
    else if (event.type === "click") controls.click(field.pointAt(event.column, event.row));
    else if (event.type === "key") controls.key(event, navigation.host.reportsReleases);
  }

  update(elapsedMs: number): boolean {
    const { game, session } = this;
    const [tick, mode] = [game.tick, session.mode];
    session.frame(elapsedMs);
    return game.tick !== tick || session.mode !== mode;
  }

  draw(screen: Screen): void {
    const { panel } = this;
    this.field.draw(screen, this.statusBar.draw(screen), this.controls.crosshair);
    drawFooter(screen, this.footer());
    if (panel) drawPanel(screen, panel.title, panel.lines, this.panelHints());
  }

  private footer(): Hint[] {
    const { session, choice, game } = this;
    if (session.mode === "rewinding") return [["←←", "Rewinding"]];
    const notice = session.isMoving && choice.manual.notice(game.status);
    return notice ? [[notice, ""]] : this.playHints();
  }

  private playHints(): Hint[] {
    const { game } = this;
    const { manual, look } = this.choice;
    const ofSeat = (seat: number): Hint => [
      `P${seat + 1}`,
      shortHints(game, manual, seat)
        .map(([keys]) => keys)
        .join(" "),
    ];
    const hints = game.options.players === 1 ? shortHints(game, manual, 0) : [ofSeat(0), ofSeat(1)];
    if (game.definition.pointer) hints.push(["Mouse", "click"]);
    hints.push(["B", "rewind"], ["P", "pause"]);
    if (look.tilePixels) hints.push(["M", "map"]);
    return [...hints, ["H", "help"]];
  }

  private panelHints(): Hint[] {
    if (this.session.mode === "paused") return PAUSE_HINTS;
    const again: Hint[] = this.session.isOver ? [["N", "new game"]] : [];
    return [["Enter", "go on"], ["B", "rewind"], ...again, ["Q", "quit"]];
  }

  private rewind({ action }: KeyEvent): void {
    const { session } = this;
    if (!this.navigation.host.reportsReleases) session.rewind(REWIND_SECONDS);
    else if (action === "press") session.rewind();
    else if (action === "release" && session.mode === "rewinding") session.proceed();
  }

  private choose(key: string): void {
    if (key === "q") this.navigation.host.quit();
    else if (key === "n") this.navigation.enter(this.choice);
    else if (key === "g") this.navigation.showMenu(this.choice);
    else if (this.session.mode !== "paused") return;
    else if (key === "e") this.session.end();
    else if (key === "enter" || PAUSE_KEYS.includes(key)) this.session.proceed();
  }

  private answer(key: string): void {
    const { navigation, choice, game } = this;
    // Where clicks are part of play, one that comes just too late must not sweep the result away.
    if (key !== "enter" && (key !== "click" || game.definition.pointer)) this.choose(key);
    else if (!this.session.isOver) this.session.confirm();
    else if (choice.manual.asksName) navigation.enter(choice);
    else navigation.showMenu(choice);
  }
}
