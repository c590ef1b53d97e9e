import { generalist } from "../general/index.ts";
import type { Specialist } from "../specialist.ts";
import { orchardDesigner } from "./generator/index.ts";

/** Orchard Run is played and proved by the general search, so only its designer is its own. */
export const orchard: Specialist = { ...generalist, designer: orchardDesigner };
