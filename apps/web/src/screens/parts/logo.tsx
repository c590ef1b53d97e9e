/** A title in marquee lettering. Its first word stands small above the rest when `stacked`. */
export function Logo({ title, stacked }: { title: string; stacked?: boolean }) {
  const [first, ...rest] = title.split(" ");
  return (
    <h1 class={stacked ? "logo stacked-logo" : "logo"}>
      <span class="logo-first">{first}</span> <span>{rest.join(" ")}</span>
    </h1>
  );
}
