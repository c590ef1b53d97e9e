import { useSignal } from "@preact/signals";
import type { Control } from "../../input/actions.ts";
import { controlId, KEY_SLOTS, type KeyChoices, rebind } from "../../input/bindings.ts";
import { keyLabel, keyName } from "../../input/key-names.ts";
import type { Presentation } from "../../stage/presentation.ts";
import { changeSettings, settings } from "../../storage/settings.ts";
import { announce, Button, Dialog, Section, toast, useClose } from "../../ui/index.ts";
import { controlsOf, keysName } from "./chosen-keys.ts";

/** Keys that the page needs for itself, or whose release the system hides. */
const RESERVED = /^(Tab|Meta.*|CapsLock|Unidentified|)$/;

const nameOf = ({ label, player }: Control) => (player === undefined ? label : `P${player + 1} ${label}`);

/** One of a control's keys, among all the controls that share the keyboard. */
interface Slot {
  controls: readonly Control[];
  control: Control;
  slot: number;
  onChange(choices: KeyChoices): void;
}

function KeyQuestion({ controls, control, slot, onChange }: Slot) {
  const close = useClose();
  const problem = useSignal("");
  const id = controlId(control);

  function choose(key: string): void {
    const choices = rebind(controls, id, slot, key);
    if (!choices) {
      problem.value = `${keyLabel(key)} is another action's only key. Choose a different one.`;
      return;
    }
    onChange(choices);
    close();
    const news = `${nameOf(control)} is now ${keyLabel(key)}.`;
    const loser = controls.find((other) => controlId(other) !== id && other.keys.includes(key));
    const left = loser && choices[controlId(loser)].map(keyLabel).join(" or ");
    if (!loser) announce(news);
    else toast(`${news} ${nameOf(loser)} had that key, and is now ${left}.`, "warning");
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.code === "Escape" || RESERVED.test(event.code)) return;
    if (event.target instanceof HTMLButtonElement && /^(Enter| )$/.test(event.key)) return;
    event.preventDefault();
    if (!event.repeat) choose(keyName(event.code));
  }

  return (
    <Dialog title={nameOf(control)} onKeyDown={onKeyDown} closeWord="Cancel">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: with the focus on Cancel, Enter and Space could not be chosen. */}
      <p class="key-catcher" tabIndex={0} data-autofocus>
        Press the key that you want. Esc cancels.
      </p>
      <p class="field-error" role="alert">
        {problem}
      </p>
    </Dialog>
  );
}

function KeyButton(props: Slot) {
  const { control, slot } = props;
  const key = control.keys.at(slot);
  const text = key ? keyLabel(key) : "Add";
  return (
    <Button
      text={text}
      class={key ? "" : "vacant"}
      label={`${nameOf(control)}, key ${slot + 1}: ${text}`}
      opens={<KeyQuestion {...props} />}
    />
  );
}

/** A panel in which each of a game's keys can be changed: one player's, or those of two at one keyboard. */
export function KeyEditor({ presentation, partner }: { presentation: Presentation; partner?: "keyboard" }) {
  const controls = controlsOf(presentation, partner);
  const store = (choices: KeyChoices) =>
    changeSettings({ keys: { ...settings.read().keys, [keysName(presentation, partner)]: choices } });
  return (
    <Section
      title={`${partner ? "Keys for two" : "Keys"}: ${presentation.definition.title}`}
      style={{ "--accent": presentation.accent }}
    >
      <div class="key-rows cells">
        {controls.map((control) => (
          <div key={controlId(control)} class="key-row">
            <span>{nameOf(control)}</span>
            {Array.from({ length: KEY_SLOTS }, (_, slot) => (
              <KeyButton controls={controls} control={control} slot={slot} onChange={store} />
            ))}
          </div>
        ))}
      </div>
      <Button text={partner ? "Reset keys for two" : "Reset keys"} icon="restart" onPress={() => store({})} />
    </Section>
  );
}
