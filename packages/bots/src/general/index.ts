import type { Specialist } from "../specialist.ts";
import { generalExpert } from "./expert.ts";
import { generalPartner } from "./partner.ts";
import { winInSteps } from "./win-in-steps.ts";

/** The bots of any game that has an end, and no specialist. */
export const generalist: Specialist = { expert: generalExpert, partner: generalPartner, winInSteps };
