import { keyLabel } from "../../input/key-names.ts";
import { Button } from "../../ui/button.tsx";
import type { PlayOptions } from "../play/setup.ts";

/** The one key that switches between editing and playing. No game uses it. */
export const PLAY_KEY = "KeyT";

/** Shows that key, on a button which does the same. */
export function PlayKeyHint() {
  return (
    <span class="for-keyboard" aria-hidden="true">
      <kbd>{keyLabel(PLAY_KEY)}</kbd>
    </span>
  );
}

/** The ways from play back to the editor. */
export const WAYS_BACK: PlayOptions = {
  leaveKey: PLAY_KEY,
  moreButtons: (leave) => (
    <Button class="back-to-editor" icon="pencil" after={<PlayKeyHint />} onPress={leave}>
      Edit
    </Button>
  ),
};
