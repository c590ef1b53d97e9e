import { isOverTouchControl } from "../input/play-guard.ts";
import { classes, Dialog, type DialogProps, useWhileShown } from "../ui/index.ts";
import { usePlayer } from "./current-player.ts";
import { OWN_DIALOG } from "./own-dialog.ts";

/** What a dialog of play says and offers. */
export interface PlayDialogProps extends DialogProps {
  /** What a click on anything but its buttons does. */
  onClickAnywhere?(click: MouseEvent): void;
}

/** One of a player's own dialogs. The game's keys still work under it, and any change of mode closes it. */
export function PlayDialog({ onClickAnywhere, ...props }: PlayDialogProps) {
  const { host, isHoldingBack } = usePlayer();
  useWhileShown(() => host.area.querySelector<HTMLInputElement>("dialog input:focus")?.select());

  function onClick(click: MouseEvent): void {
    const isOnButton = click.target instanceof Element && click.target.closest(".actions");
    if (!isOnButton && !isOverTouchControl(click, host.area)) onClickAnywhere?.(click);
  }

  const marks = classes(OWN_DIALOG, props.class, isHoldingBack.value && "holding-back");
  return <Dialog partOfScreen onClick={onClick} {...props} class={marks} />;
}
