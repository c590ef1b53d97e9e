import type { RuleValues } from "@tick-arcade/core";
import { UserText } from "../../ui/index.ts";
import { ruleLabel } from "../drafts/rules.ts";

/** Tells which rules are changed, if any are. */
export function RulesLine({ rules = {} }: { rules: RuleValues | undefined }) {
  const each = Object.entries(rules).map(([name, value]) => `${ruleLabel(name).toLowerCase()} ${value}`);
  if (each.length === 0) return null;
  return (
    <p>
      Changed rules: <UserText text={each.join(", ")} />.
    </p>
  );
}
