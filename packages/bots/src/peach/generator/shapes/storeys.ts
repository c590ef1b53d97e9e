import { gate, STAIRWELL, stairs } from "../climbs.ts";
import { furnish, starRun } from "../lanes.ts";
import { opposite, type Shape, type Site, type Way } from "../site.ts";
import { EDGE } from "../terrain.ts";

/** The inside of a building: its columns, and the heights of its floors from the lowest. */
interface Building {
  readonly left: number;
  readonly right: number;
  readonly floors: readonly number[];
  readonly char: string;
  readonly thickness: number;
}

/** Hangs an ornament under a ceiling, again and again between two columns. */
function hang({ sketch }: Site, from: number, to: number, y: number, ornament: string): void {
  const [left, span] = [Math.min(from, to), Math.abs(to - from) + 1 - ornament.length];
  const count = Math.round(span / 7);
  for (let at = 0; at <= count; at++) {
    const x = left + Math.round((span * at) / count);
    for (const [along, char] of [...ornament].entries()) sketch.put(x + along, y, char);
  }
}

/** Lays the floors with stairs at each end in turn, rightward first. Gives the way that the top one is walked. */
function climbThrough(site: Site, { left, right, floors, char, thickness }: Building): Way {
  const { sketch, dice, idea, difficulty } = site;
  // A star would make the rest of a hard level harmless, so there it comes last.
  const special =
    idea === "star" && difficulty > 2
      ? floors.length - 2
      : dice.between(idea === "star" ? 1 : 0, floors.length - 2);
  const endOf = (way: Way) => (way > 0 ? right : left);
  const ornament = dice.pick(["", "###", "I", "##"]);
  let way: Way = 1;
  for (const [storey, y] of floors.slice(0, -1).entries()) {
    const above = floors[storey + 1];
    const [near, far] = [endOf(opposite(way)), endOf(way)];
    sketch.fill(near, above - 1, far - way * STAIRWELL, above - 1, char);
    if (thickness > 1) sketch.fill(near, above - 2, far - way * (STAIRWELL + 2), above - 2, char);
    if (thickness === 1 && above - y > 6)
      hang(site, near + way * STAIRWELL, far - way * (STAIRWELL + 2), above - 2, ornament);
    const lane = { from: near + way * STAIRWELL, to: far - way * (STAIRWELL + 1), y };
    if (storey === special && idea === "mushroom") {
      gate(site, far, way, y);
      furnish(site, { ...lane, to: lane.from + way * 7, deep: storey === 0 && y > 1 });
    } else {
      stairs(site, far, way, y, above);
      if (storey === special && idea === "star") starRun(site, { ...lane, to: lane.to - way });
      else furnish(site, { ...lane, deep: storey === 0 && y > 1, holed: storey > 0 && idea === "plain" });
    }
    way = opposite(way);
  }
  return way;
}

/** Three floors under a roof. */
export const house: Shape = {
  names: ["Glasshouse", "Manor", "Mill", "Barn", "Lodge", "Pavilion"],
  ideas: ["plain", "plain", "mushroom", "star", "flower"],
  draw(site) {
    const { sketch, dice } = site;
    const ground = dice.between(2, 3);
    const pitch = site.idea === "star" ? 7 : dice.between(6, 7);
    const floors = [ground, ground + pitch, ground + 2 * pitch];
    const char = dice.pick(["#", "I"]);
    sketch.fill(1, 1, EDGE, ground - 1, "#");
    sketch.put(2, ground, "@");
    climbThrough(site, { left: 1, right: EDGE, floors, char, thickness: 1 });
    const attic = floors[2];
    furnish(site, { from: 7, to: EDGE - 5, y: attic });
    sketch.fill(EDGE - 3, attic, EDGE, attic, "#");
    sketch.put(EDGE - 1, attic + 1, "F");

    const eaves = attic + 5;
    const gables = dice.pick([1, 1, 2, 3]);
    const [span, domed] = [EDGE / gables, dice.chance(40)];
    const roofAt = (x: number) => {
      const inward = Math.min((x - 1) % span, span - 1 - ((x - 1) % span));
      const rise = domed ? (inward * (span - inward)) / span / 1.2 : inward / (gables > 1 ? 1 : 2);
      return Math.min(eaves + Math.floor(rise), EDGE - 1);
    };
    for (let x = 1; x <= EDGE; x++) {
      sketch.fill(
        x,
        Math.min(roofAt(Math.max(x - 1, 1)), roofAt(Math.min(x + 1, EDGE)), roofAt(x)),
        x,
        roofAt(x),
        "#",
      );
    }
    const chimney = dice.pick([4, 6, 22, 24]);
    if (gables === 1)
      for (const x of [chimney, chimney + 1])
        sketch.fill(x, roofAt(x) + 1, x, Math.min(roofAt(chimney) + 3, EDGE - 1), "I");
  },
};

/** In at the gate of a castle, up through its halls, and along the battlements. */
export const castle: Shape = {
  names: ["Castle", "Keep", "Fort", "Citadel", "Ramparts", "Bastion"],
  ideas: ["plain", "plain", "mushroom", "flower"],
  draw(site) {
    const { sketch, dice } = site;
    const ground = dice.between(1, 2);
    const floors = [ground];
    for (let storey = 0; storey < 3; storey++) floors.push(floors[storey] + dice.between(6, 7));
    const [wall, roof] = [dice.between(4, 6), floors[3]];
    const right = EDGE - 1;
    sketch.fill(1, 0, EDGE, ground - 1, "#");
    sketch.put(1, ground, "@");
    sketch.fill(wall, ground + 3, wall, roof, "#");
    const turret = Math.min(roof + dice.between(5, 6), EDGE - 2);
    sketch.fill(EDGE, ground, EDGE, turret + 1, "#");
    sketch.fill(EDGE - 1, turret - 1, EDGE, turret, "#");
    sketch.fill(EDGE - 2, turret, EDGE - 2, turret + 1, "#");
    sketch.fill(wall - 1, ground + 3, wall - 1, ground + 4, "#");
    climbThrough(site, { left: wall + 1, right, floors, char: "#", thickness: dice.between(1, 2) });

    const tower = {
      left: wall - 2,
      right: wall + dice.between(4, 6),
      top: roof + Math.min(dice.between(2, 3), site.physics.step),
    };
    sketch.fill(tower.left + 1, roof - 2, tower.right - 1, tower.top - 1, "#");
    sketch.fill(tower.left, tower.top - 2, tower.right, tower.top - 1, "#");
    for (const x of [tower.left, tower.right]) sketch.put(x, tower.top, "#");
    sketch.put(tower.left + 2, tower.top, "F");
    const crenel = dice.pick([2, 5, 6]);
    for (let x = right - STAIRWELL; x > tower.right + 2; x -= crenel) sketch.put(x, roof, "#");
  },
};
