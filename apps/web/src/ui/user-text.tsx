/** A person's own text, kept from reordering its neighbours when it is written right to left. */
export function UserText({ children }: { children: string }) {
  return <bdi class="user-text">{children}</bdi>;
}
