import "./warning-line.css";
import { Icon } from "./icon.tsx";
import { UserText } from "./user-text.tsx";

/** A warning in a box of its own, if there is one to give. */
export function WarningLine({ children }: { children: string | undefined }) {
  if (!children) return null;
  return (
    <p class="warning-line">
      <Icon name="warning" />
      <UserText>{children}</UserText>
    </p>
  );
}
