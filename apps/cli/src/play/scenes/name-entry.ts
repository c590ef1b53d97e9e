import { ui } from "../graphics/palette.ts";
import { pressedKey } from "../terminal/events.ts";
import { widthOf, withoutLast } from "../terminal/glyphs.ts";
import { helpScene } from "./help.ts";
import type { Cabinet, Lobby, Scene } from "./scene.ts";
import { centre, drawCentred, drawHints } from "./widgets.ts";

const NAME_COLUMNS = 24;
/** Marks that combine take no columns, so the length needs a limit too. */
const NAME_LENGTH = 200;

/** Asks for the player's name, and then starts the game. */
export function nameScene(lobby: Lobby, cabinet: Cabinet): Scene {
  let complaint = "";
  const type = (text: string) => {
    for (const char of text.replace(/\s/g, " ")) {
      const longer = lobby.name + char;
      const fits = longer.length <= NAME_LENGTH && widthOf(longer) <= NAME_COLUMNS;
      complaint = fits ? "" : `A name can be ${NAME_COLUMNS} columns wide at most.`;
      if (!fits) return;
      lobby.name = longer;
    }
  };
  const start = () => {
    lobby.name = lobby.name.trim();
    if (lobby.name === "") complaint = "Please enter a name.";
    else lobby.play(cabinet);
  };
  const scene: Scene = {
    handle(event) {
      const key = pressedKey(event);
      if (key === "enter" && event.type === "key" && event.action === "press") start();
      else if (key === "escape") lobby.showMenu(cabinet);
      else if (key === "tab") lobby.host.show(helpScene(lobby.host, cabinet, scene));
      else if (key === "backspace" || key === "ctrl+u") {
        lobby.name = key === "backspace" ? withoutLast(lobby.name) : "";
        complaint = "";
      } else if ("text" in event) type(event.text);
    },
    draw(screen) {
      const middle = screen.rows >> 1;
      const left = centre(screen, NAME_COLUMNS + 2);
      drawCentred(screen, middle - 4, cabinet.definition.title, ui.accent);
      drawCentred(screen, middle - 3, cabinet.look.blurb, ui.faint);
      screen.text(left, middle - 1, "Your name", ui.text);
      screen.text(left, middle, " ".repeat(NAME_COLUMNS + 2), ui.text, ui.panel);
      screen.text(screen.text(left + 1, middle, lobby.name, ui.text), middle, "▏", ui.accent);
      drawCentred(screen, middle + 2, complaint, ui.danger);
      // biome-ignore format: one row of the screen
      drawHints(screen, screen.rows - 1, [["Enter", "start"], ["Tab", "help"], ["Esc", "menu"]]);
    },
  };
  return scene;
}
