/** The browser keeps scores and drafts by address, so this never changes, and no other port stands in for it. */
export const USUAL_PORT = 8642;

export const MAX_PORT = 65_535;
