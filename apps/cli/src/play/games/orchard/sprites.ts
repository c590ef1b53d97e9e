import { Sprite } from "../../graphics/sprite.ts";

const nothing = new Sprite(".");
const earth = new Sprite("bbbb/babb/bbbb/bbba", "bbbbbb/babbbb/bbbbbb/bbbbab/bbbbbb/bbabbb");
const grass = new Sprite("GGGG/gbgg/bbbb/bbba", "GGGGGG/gggggg/bgbbgb/bbbbab/bbbbbb/bbabbb");

export const tops = new Map([[earth, grass]]);

export const tiles = {
  ground: earth,
  ledge: new Sprite("BBBB/.a../..../....", "BBBBBB/bbbbbb/.a..a./....../....../......"),
  fruit: new Sprite("..g./.Ro./.RR./....", "...g../..Ro../.RRRo./.rRRR./..rR../......"),
  spikes: new Sprite("..../..../w.w./DDDD", "....../....../.w..w./.w..w./DDDDDD/dddddd"),
  track: new Sprite("..../.D../..../....", "....../....../..D.../....../....../......"),
  crumbly: new Sprite("sBsB/BBaB/aBBB/BBBa", "ssBssB/BBaBBB/BaBBaB/aBBBBa/BBaBBB/BBBaBB"),
  // The clod shows these.
  cracked: nothing,
  crumbled: nothing,
};

/** A boss is twice a cell each way, and its pupils are what shows that it can be landed on. */
const boss = (kind: string, drawing: string) => ({
  [kind]: new Sprite(drawing),
  [`${kind}:dazed`]: new Sprite(drawing.replace(/[A-JL-Za-jl-z]/g, (key) => (key === "w" ? "y" : "D"))),
});

export const sprites = {
  peach: new Sprite(
    "RRR RRR/Rsk Rsk/TTT TTT/.w. w.w",
    ".RRG. .RRG./RRRRR RRRRR/RRsks RRsks/.sTT. .TTTs/.w.w. w...w",
  ),
  "peach:glide": new Sprite(
    "GGGGG/.RRR./.Rsk./.TTT./.w.w.",
    "GGGGGGG/..RRR../.RRRRR./.RRsks./.sTTTs./..w.w..",
  ),
  // A fruit stall under a tree.
  goal: new Sprite(
    ".GG./GgGG/gGGg/b..b/b..b/bRob/BBBB/BbbB",
    "..GG../.GGGG./GgGGRG/gGRGGg/.gggg./b....b/b....b/b....b/b.Ro.b/bRRRRb/BBBBBB/BbbbbB",
  ),
  checkpoint: new Sprite("BBB./B.d./B.d./B.../B.../B.../B.../B..."),
  "checkpoint:reached": new Sprite("BBB./B.yy/B.yy/B.../B.../B.../B.../B..."),
  spring: new Sprite("rrrr/.ww.", "rrrrrr/.w..w./DDDDDD"),
  lift: new Sprite("OOOOOOOOOOOO/b..b....b..b", "OOOOOOOOOOOOOOOOOO/BBBBBBBBBBBBBBBBBB/.b..............b."),
  clod: new Sprite("sasB/BaBa/aBaB/BaBa", "sasasB/BaaBaB/aaBaaB/aBaBBa/BaaBaB/aBBaBa"),
  "clod:gone": nothing,
  pear: new Sprite(".g./.y./yyO/yOO", "..g../..y../.ywy./yyyyO/yyyOO/.OOO."),
  acorn: new Sprite(".a../BBBB/.OO./.Oo.", "..a.../.BBBB./BbBbBB/.OOOo./.OOoo./..oo.."),
  sycamore: new Sprite("G..G/GGGG/.gg./.B..", "GG..GG/GGGGGG/.GggG./..gg../..BB../......"),
  beetle: new Sprite(
    ".Ll. .Ll./lllw lllw/O.O. .O.O",
    ".LLl.. .LLl../lLlllw lLlllw/lllllk lllllk/O.O.O. .O.O.O",
  ),
  hedgehog: new Sprite(
    "w.w. w.w./DDDs DDDs/s.s. .s.s",
    "w.w.w. w.w.w./DwDwD. DwDwD./DDDDsk DDDDsk/dDDsss dDDsss/.s..s. s..s..",
  ),
  frog: new Sprite("..wk/GGGG/g.gg", "...wk./.GGGGG/GGGGrr/gGyyy./gg..gg"),
  bee: new Sprite(
    ".ww.. ...../ykykw ywwkw/ykyky ykyky",
    "..ww... ......./.ykyky. .wwwky./Dykykwk Dykykwk/.ykykyy .ykykyy",
  ),
  boar: new Sprite(
    "uuu. uuu./uuIw uuIw/a.a. .a.a",
    ".aaa.. .aaa../uuuuk. uuuuk./uuuuII uuuuII/uuuuw. uuuuw./a..a.. .a..a.",
  ),
  pod: new Sprite("GGG./GkGg/.f../fff.", ".GGG../GGwkGg/GGGGkg/.GGG.g/..f.../.fff.."),
  squirrel: new Sprite("o.o./o.ok/oos./.oo.", "oo..o./oO.ook/oO.ooo/.oooss/..oos./..u.u."),
  crow: new Sprite(
    "..vw v.vw/vvvO .vvO/.v.. ....",
    "...vv. v..vv./...vwO vv.vwO/vvvvv. .vvvv./.nvv.. ..vv../..O... ......",
  ),
  pea: new Sprite("GG/Gg", ".GG./GwGG/GGGg/.gg."),
  conker: new Sprite("ou/uu", ".uu./uouu/uuua/.aa."),
  icicle: new Sprite("ww/LL/L./L.", "www/LwL/LL./.L./.L."),
  tremor: new Sprite(".s./sBB", "..s./.ssB/sBBB/BBbb"),
  blizzard: new Sprite(Array(4).fill("wLw. Lww./Lwww wwL./wwL. wLww").join("/")),
  ...boss("tusk", "..aaaa../.auuuua./uuuuuwk./uuuuuuII/uuuuuwII/uuuuuww./aa..aa.."),
  ...boss("toad", ".m.m.m../.gggwk../gggggggg/gGggrrrr/gggyyyy./ggyyyyg./ff...fff"),
  ...boss("owl", "L......L/.LLLLLL./LwkLLwkL/LLLOOLLL/lLwwwwLl/llwwwwll/..O..O.."),
};
