import type { Art } from "tick-arcade/embed";
import { apart, type Placed, stacked } from "./drawing.ts";

const [calm, blinking, keen, dazed, joyful] = apart(`
  ....RRRRRR.... ....RRRRRR.... ....RRRRRR.... ....RRRRRR.... ....RRRRRR....
  ..RRpppRRRRR.. ..RRpppRRRRR.. ..RRpppRRRRR.. ..RRpppRRRRR.. ..RRpppRRRRR..
  .RRpcppRRRRRR. .RRpcppRRRRRR. .RRpcppRRRRRR. .RRpcppRRRRRR. .RRpcppRRRRRR.
  .RRppRRrRRrRR. .RRppRRrRRrRR. RRRppRRrRRrRR. .RRppRRrRRrRR. .RRppRRrRRrRR.
  .rRRRrSSSSSSr. .rRRRrSSSSSSr. RRRRRrSSSSSSr. .rRRRrkSSSSkr. .rRRRrSkSSkSr.
  .rRRrSSkSSkS.. .rRRrSSSSSSS.. rrRRrSSSkSSk.. .rRRrSSkSSkS.. .rRRrSkSkkSk..
  .rrRrSSkSSkS.. .rrRrSkkSSkk.. .rrrrSSSkSSk.. .rrRrSkSSSSk.. .rrRrSISSSSI..
  ..rrmsISSSSI.. ..rrmsISSSSI.. m..rmsSISSSS.. ..rrmsSSaaSS.. ..rrmsSSaaSS..
  ...m..sSSSs... ...m..sSSSs... ......sSSSs... ...m..sSaas... ...m..sSiis...`);

const strides = apart(`
  ...wwTwwTw.... ....wTwwTw.... ....wTwwTw.... ....wTwwTww... ....wTwwTw.... ....wTwwTw....
  ..SStTTTTTss.. ...SSTTTTTs... ....tSSTTT.... ..sstTTTSSS... ...stTTSST.... ....tSSTTT....
  ....tTTOTT.... ....tTTOTT.... ....tTTOTTt... ....tTTOTT.... ....tTTOTT.... ....tTTOTTT...
  .bbttt.TTTT... ..bttttTTT.... ....TTT.ttt... .BBTTT.tttt... ..BTTTTttt.... ....ttt.TTT...
  .bb......TBB.. ..bb...TT..... ...BTT..bb.... .BB......tbb.. ..BB...tt..... ...btt..BB....
  ..........BBB. .......BBB.... ...BB......... ..........bbb. .......bbb.... ...bb.........`);

const [standing, skidding, rising, falling, flailing, sitting] = apart(`
  ....wTwwTw.... ......wTwwTwSS ...wwTwwTww... .SSwwTwwTwwSS. ..wwwTwwTwww.. ..............
  ...SwTTTTwS... ....SStTTTTT.. ..SStTTTTT.... ....tTTTTT.... .SS.tTTTTT.SS. ..............
  ...StTTOTTS... .....tTTOTT... ....tTTOTTTT.. ....tTTOTT.... ....tTTOTT.... ....wTwwTw....
  ....tTTTTT.... ...tttTTTT.... ....ttt..TBB.. ...ttt.TTTT... ....ttt.TTT... ...SwTTTTwS.B.
  ....ttT.tT.... .bttt.TTT..... ...btt....BB.. ...bb....TBB.. ....tt...TT... ..SStTTOTTTTBB
  ....bBB.bBB... bbb..BBB...... ...bb......... ...bb......... ....bb...BB... ....ttttttttBB`);

const raisedArm = "SS\nSS\nS.\nw.";

// Peach has a sprig on her bob. Her sister Plum has a topknot and a plait. Each is at rest, streaming back, and lifted.
const sprigs = apart(`
  .GG... ...... ..G.G.
  ..gGGG GGGg.. ..GgG.
  ..b.g. .g.bG. ...b..`);
const topknot = ".RpR.\nRppRR\n.yyO.";
const plaits = apart(`
  ...pR ..... pR...
  ..RpR ..RpR yO...
  ..RR. RyRRr RRr..
  ..pR. rO... .RpR.
  ..yO. ..... ..RR.
  ..Rr. ..... .....`);
const [AT_REST, STREAMING, LIFTED] = [0, 1, 2];

type Hair = (wind: number) => Placed[];

function posesOf(hair: Hair) {
  /** The head is moved right by `lean`, and down by `nod`. */
  function pose(face: string, body: string, wind: number, lean = 0, nod = 0, ...more: Placed[]): string {
    const head = [[face, 3, 2] as const, ...hair(wind)].map(
      ([part, x, y]): Placed => [part, x + lean, y + nod + 1],
    );
    return stacked(20, 18, [body, 3, 12], ...head, ...more);
  }
  const [still, nodding] = [0, 1].map((nod) => pose(calm, standing, AT_REST, 0, nod));
  const cheering = (nod: number) =>
    pose(joyful, nod ? standing : rising, LIFTED, 0, nod, [raisedArm, 15, 8 + nod]);
  const sat = [pose(dazed, sitting, AT_REST, 0, 2)];
  const blink = pose(blinking, standing, AT_REST);
  const idle = {
    pixels: [still, still, still, nodding, nodding, nodding, still, still, blink, nodding],
    frameMs: 200,
  };
  return {
    "": idle,
    ":idle": idle,
    ":walk": {
      pixels: strides.map((body, step) => pose(keen, body, STREAMING, 1, step % 3 === 1 ? 1 : 0)),
      frameMs: 62,
    },
    ":skid": {
      pixels: [pose(blinking, skidding, LIFTED, 2, 1)],
      trail: { smoke: "ew", count: 2, speed: 14, atFeet: true },
    },
    ":jump": { pixels: [pose(keen, rising, AT_REST, 0, 0, [raisedArm, 15, 8])] },
    ":fall": { pixels: [falling, flailing].map((body) => pose(calm, body, LIFTED)), frameMs: 110 },
    ":glide": { pixels: [pose(joyful, falling, STREAMING, 0, 0, [raisedArm, 15, 8])] },
    ":dead": { pixels: [pose(dazed, falling, LIFTED, -1)] },
    ":down": { pixels: sat },
    ":won": { pixels: [cheering(0), cheering(1)], frameMs: 220 },
  };
}

function sister(key: string, hair: Hair, colours: Record<string, string>): Record<string, Art> {
  return Object.fromEntries(
    Object.entries(posesOf(hair)).map(([state, art]) => [key + state, { ...art, colours }]),
  );
}

const PLUM = { R: "v", r: "N", p: "V", c: "I", m: "n", T: "O", t: "o", O: "w" };

/** Peach, and Plum as the second player. */
export const heroine: Record<string, Art> = {
  ...sister("peach", (wind) => [[sprigs[wind], 7, 0]], {}),
  ...sister(
    "peach:player2",
    (wind) => [
      [plaits[wind], 0, wind === LIFTED ? 3 : 7],
      [topknot, 6, 0],
    ],
    PLUM,
  ),
  "peach:grace": { flickers: true },
};
