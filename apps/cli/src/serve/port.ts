/**
 * The browser keeps scores and drafts by address, so this never changes, and no other port stands in for it. The same
 * goes for localhost:5173, where `pnpm start` serves.
 */
export const USUAL_PORT = 8642;

export const MAX_PORT = 65_535;
