import { Icon } from "./icon.tsx";

/** A person's own text, kept from reordering its neighbours when it is written right to left. */
export const UserText = ({ text }: { text: string }) => <bdi class="user-text">{text}</bdi>;

/** A paragraph of such text, if there is any. */
export function UserLine({
  text,
  ...attributes
}: {
  text: string | undefined;
  class?: string;
  role?: "status";
}) {
  return text ? (
    <p {...attributes}>
      <UserText text={text} />
    </p>
  ) : null;
}

/** A warning in a box of its own, if there is one to give. */
export function WarningLine({ text }: { text: string | undefined }) {
  if (!text) return null;
  return (
    <p class="warning-line">
      <Icon name="warning" />
      <UserText text={text} />
    </p>
  );
}

/** A quiet line that screen readers say when it changes. */
export const StatusLine = ({ text }: { text: string | undefined }) => (
  <p class="muted" role="status">
    {text}
  </p>
);
