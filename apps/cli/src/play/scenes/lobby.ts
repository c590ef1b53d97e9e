import { menuScene } from "./menu.ts";
import { nameScene } from "./name-entry.ts";
import { PlayScene } from "./play.ts";
import type { Cabinet, Host, Lobby, StartRun } from "./scene.ts";

/** Joins the menu, the name entry and play. */
export function createLobby(host: Host, cabinets: readonly Cabinet[], startRun: StartRun): Lobby {
  const lobby: Lobby = {
    host,
    name: "",
    showMenu: (from = cabinets[0]) => host.show(menuScene(lobby, cabinets, cabinets.indexOf(from))),
    enter: (cabinet) => (cabinet.look.asksName ? host.show(nameScene(lobby, cabinet)) : lobby.play(cabinet)),
    play: (cabinet) => host.show(new PlayScene(lobby, cabinet, startRun(cabinet))),
  };
  return lobby;
}
