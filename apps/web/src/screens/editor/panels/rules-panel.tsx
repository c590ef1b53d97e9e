import type { Rule, RuleValue } from "@tick-arcade/core";
import { useId, useRef } from "preact/hooks";
import { Button, focusFirst, UserText, useScrollSign } from "../../../ui/index.ts";
import { ruleLabel, strayRules } from "../../drafts/rules.ts";
import { useEditor } from "../editor.ts";
import { NumberField } from "./number-field.tsx";

/** For a rule whose game gives it no range. */
const ANY_NUMBER = [-(2 ** 31), 2 ** 31 - 1] as const;

function RuleRow({ name, rule }: { name: string; rule: Rule }) {
  const { session } = useEditor();
  const { choices, range, unit, description } = rule;
  const id = useId();
  const row = useRef<HTMLLIElement>(null);
  const label = ruleLabel(name);
  const limits = !choices && [range?.join(" to "), unit].filter(Boolean).join(" ");
  const read = () => session.draft.rules?.[name] ?? rule.default;
  const type = (value: RuleValue) => session.typeRule(id, name, value);

  function choose(value: RuleValue): void {
    session.endTyping();
    type(value);
    session.endTyping();
  }

  function reset(): void {
    choose(rule.default);
    if (row.current) focusFirst(row.current);
  }

  return (
    <li ref={row} class={read() === rule.default ? undefined : "changed"}>
      {choices ? (
        <div class="field">
          <label for={id}>{label}</label>
          <select
            id={id}
            value={read()}
            onChange={({ currentTarget }) => choose(choices[currentTarget.selectedIndex])}
          >
            {choices.map((choice) => (
              <option>{choice}</option>
            ))}
          </select>
        </div>
      ) : (
        <NumberField
          box={id}
          label={label}
          range={range ?? ANY_NUMBER}
          isDecimal={rule.scale !== undefined}
          read={() => Number(read())}
          write={type}
        />
      )}
      <Button label={`Reset ${label.toLowerCase()} to ${rule.default}`} icon="undo" onPress={reset} />
      <p class="muted">
        {description.replace(/\.?$/, ".")}
        {limits && ` ${limits}.`}
      </p>
    </li>
  );
}

/** A row for each rule in the game's table, after any that it has lost. The values belong to the whole draft. */
export function RulesPanel({ hidden }: { hidden: boolean }) {
  const { session } = useEditor();
  const { rules } = session.draft;
  const strays = strayRules(session.game, rules);
  const panel = useScrollSign<HTMLElement>();

  function remove(name: string): void {
    session.removeRule(name);
    // Once its row has gone.
    queueMicrotask(() => panel.current && focusFirst(panel.current));
  }

  return (
    <section ref={panel} class="rules" aria-label="Rules" hidden={hidden}>
      <ul hidden={strays.length === 0}>
        {strays.map((name) => (
          <li key={name} class="changed stray">
            <span>
              <UserText text={`${name}: ${rules?.[name]}`} />
            </span>
            <Button label={`Remove ${name}`} icon="bin" onPress={() => remove(name)} />
            <p class="field-error">The game has no such rule.</p>
          </li>
        ))}
      </ul>
      <ul>
        {Object.entries(session.game.rules).map(([name, rule]) => (
          <RuleRow name={name} rule={rule} />
        ))}
      </ul>
      {rules && <Button text="Reset all rules" onPress={() => session.resetRules()} />}
    </section>
  );
}
