/** A `class` attribute of those names that are given. */
export const classes = (...names: unknown[]) => names.filter(Boolean).join(" ");
