import { outlined, spun } from "../bitmap.ts";
import { grid, sprites } from "../grid.ts";

/** The goomba: a grumpy chestnut burr. */
export const burr = sprites(`
  ...c...c...... ..............
  ...Vv.Vv..c... ...c...c......
  c..vVVVvvVv... ...Vv.Vv..c...
  .VvVVVVVVvv..c c..vVVVvvVv...
  ..VVIVVVVVVvV. .VvVVVVVVvv..c
  ..vVVkkVVVkk.. ..VVIVVVVVVvV.
  cVvVVwwkVkww.. ..vVVkkVVVkk..
  ..vVVwwkVwwkVc cVvVVwwkVkww..
  ..vvVVVVVVVv.. ..vVVwwkVwwkVc
  .VvvvVkkkkVv.. ..vvVVVVVVVv..
  c..Nvkwvvwk.V. .VvvvVkkkkVvV.
  ....NNvvvN...c c..NNkwvvwk..c
  ...oo....uuu.. .....NNvvN....
  ..ooo......... .....uuooo....`);

/** The koopa: a snail. */
export const snail = sprites(`
  .........ww.ww ..............
  .........wk.wk ........ww.ww.
  ..........G.G. ........wk.wk.
  ..OOOOo...G.G. .........G..G.
  .OyyOOoo..GGG. ..OOOOo...G.G.
  OyuuuuOoo.GGGG .OyyOOoo..GGG.
  OOuOOOuoo.GGGG OyuuuuOoo.GGGG
  OouOuOuoo.GGkk OOuOOOuoo.GGGG
  OouOuuoou.GGG. OouOuOuoo.GGkk
  oouOOooouGGGg. OouOuuoouGGGG.
  .oouuuuuGGGGg. oouOOooouGGGg.
  ..uuuuugGGGgg. .oouuuuuGGGGg.
  .GGGGGGGGGgg.. ..GuuuuGGGGgg.
  Gggg.gggg.gg.. ..ggggg.gggg..`);

/** The snail's shell, rolling. */
export const shell = spun(
  outlined(
    grid(`
    ...OOOOo...
    .OOyyOOOoo.
    .OyuuuuuOo.
    OyuOOOOOuoo
    OOuOuuuOuoo
    OOuOuyuOuoo
    OouOuOOouou
    oouOOuuuoou
    .oouOooooa.
    .ooouuuuaa.
    ...uuuua...`),
  ),
);

/** The piranha: a fish that lurks in a pail. Its last frame spits. */
export const piranha = sprites(`
  ...R.R........ .............. ..R.R..llll...
  ..RRRllll..... ...R.R........ .RRRllLLLLLll.
  ..RllLLLLll... ..RRRllll..... .RllLLkkLLLLll
  .RllLLkkLLll.. ..RllLLLLll... RllLLLywkwmwmw
  ..llLLywkLLLl. .RllLLkkLLll.. .lllLLykmmmm..
  .RlllLykLLLll. ..llLLywkLLLl. RzlllllmmoOo..
  ..zlllllkwkwkw .RlllLykLLLll. .zzlllRmmmmm..
  ..zzllRkwkwkwR ..zlllllwkwkwR ..zzllRRwmwmwR
  ..zzllRRRRRRR. ..zzllRRRRRRR. ..zzllRRRRRRR.
  .eeeeeeeeDDDd. .eeeeeeeeDDDd. .eeeeeeeeDDDd.
  ..BsBbBBbBba.. ..BsBbBBbBba.. ..BsBbBBbBba..
  ..BsBbBBbBba.. ..BsBbBBbBba.. ..BsBbBBbBba..
  ..DeeDDDDddd.. ..DeeDDDDddd.. ..DeeDDDDddd..
  ...BBbBBbba... ...BBbBBbba... ...BBbBBbba...`);

/** What the piranha spits: barbed, so that it is not taken for Peach's round fireball. */
export const barb = sprites(`
  ....I.... I.......I
  ....i.... .ii.v.ii.
  ..viiiv.. .iiiiiii.
  ..iIwIi.. ..iIwIi..
  IiiwwwiiI .viwwwiv.
  ..iIwIi.. ..iIwIi..
  ..viiiv.. .iiiiiii.
  ....i.... .ii.v.ii.
  ....I.... I.......I`);
