import { Actor, Ground, Momentum } from "../components/actor.ts";
import { Button } from "../engine/input.ts";
import { prepared } from "../engine/prepared.ts";
import { eachPlayer } from "../systems/players.ts";

/** The system that brings each `Momentum` player's speed toward what Left and Right ask for. Both together cancel. */
export const accelerate = eachPlayer(
  prepared("accelerate", (world) => {
    const { x: across } = world.velocity;
    const { ground } = world.get(Actor);
    const { spec } = world.get(Momentum);
    return () => {
      const { player, held } = world;
      const { speed, acceleration, friction, braking, airPercent } = spec[player];
      const way = (held & Button.Right ? 1 : 0) - (held & Button.Left ? 1 : 0);
      if (way !== 0) world.body.facing[player] = way;
      const wanting = (way > 0 ? speed : way < 0 ? 0 - speed : 0) - across[player];
      const onGround = way === 0 ? friction : Math.imul(way, across[player]) < 0 ? braking : acceleration;
      const most = ground[player] === Ground.None ? Math.ceil((onGround * airPercent) / 100) : onGround;
      across[player] += Math.min(Math.max(wanting, 0 - most), most);
    };
  }),
);
