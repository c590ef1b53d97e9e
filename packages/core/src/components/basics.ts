import type { Basics } from "../engine/basics.ts";
import { Body } from "./body.ts";
import { players } from "./player.ts";
import { Position } from "./position.ts";
import { Velocity } from "./velocity.ts";

export const basics: Basics = { position: Position, velocity: Velocity, body: Body, players };
