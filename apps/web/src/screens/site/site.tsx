import { effect } from "@preact/signals";
import { createPortal, render } from "preact";
import { storageTroubles } from "../../storage/trouble.ts";
import { Messages, toast } from "../../ui/index.ts";
import { NoticeBoard } from "../../ui/notice-board.tsx";
import { opening } from "../navigation/screen-stack.ts";
import { Screens } from "../navigation/screens.tsx";
import { reducesMotion } from "./motion.ts";

/** Draws the site in an element, and keeps the page around it in step. */
export function renderSite(main: Element): void {
  let troublesTold = 0;
  effect(() => {
    for (const { message } of storageTroubles.value.slice(troublesTold)) toast(message, "warning");
    troublesTold = storageTroubles.value.length;
  });
  effect(() => void document.documentElement.classList.toggle("reduced-motion", reducesMotion()));
  effect(() => void document.body.classList.toggle("loading", opening.value !== undefined));
  render([<Screens />, <Messages />, createPortal(<NoticeBoard />, document.body)], main);
}
