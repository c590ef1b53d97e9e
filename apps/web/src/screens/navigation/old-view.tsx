import { HandBuilt } from "../../ui/bridge.tsx";
import { recoverFocus } from "../../ui/menu-navigation.ts";
import { useWhileShown } from "../../ui/showing.ts";
import { useBack, useTitle, type View } from "./screen.ts";

/** Shows a hand-built screen. */
export function OldView({ view }: { view: View }) {
  useTitle(view.title, view.accent);
  useBack(view.onBack);
  useWhileShown((signal) => {
    recoverFocus();
    view.onShow?.(signal);
  });
  return <HandBuilt element={view.element} />;
}
