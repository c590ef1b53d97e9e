import type { ComponentChildren, HTMLAttributes } from "preact";
import { classes } from "./classes.ts";
import { Icon, type IconName } from "./icon.tsx";

/** A person's own text, kept from reordering its neighbours when it is written right to left. */
export const UserText = ({ text }: { text: string }) => <bdi class="user-text">{text}</bdi>;

/** A paragraph of such text, if there is any. */
export function UserLine({ text, ...attributes }: { text: string | undefined; class?: string }) {
  return text ? (
    <p {...attributes}>
      <UserText text={text} />
    </p>
  ) : null;
}

type IconTextProps = HTMLAttributes<HTMLSpanElement> & { icon: IconName; text: ComponentChildren };

/** Words after an icon. */
export const IconText = ({ icon, text, ...attributes }: IconTextProps) => (
  <span {...attributes} class={classes("icon-text", attributes.class)}>
    <Icon name={icon} />
    {text}
  </span>
);

/** A warning in a box of its own, if there is one to give. */
export const WarningLine = ({ text }: { text: string | undefined }) =>
  text && <IconText class="warning-line" icon="warning" text={<UserText text={text} />} />;

/** A quiet line that screen readers say when it changes. */
export const StatusLine = ({ text }: { text: string | undefined }) => (
  <p class="muted" role="status">
    {text}
  </p>
);
