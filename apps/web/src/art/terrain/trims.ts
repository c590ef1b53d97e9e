/** What lies on a block that has nothing above it. Digits 1 to 3 are the trim's colours, darkest first. */
export const trims: Readonly<Record<string, string>> = {
  turf: `
    3333333333333333
    3233332333323333
    2222322222222322
    2222222212222222
    1221122111221122
    k11kk11kkk11kk11
    .kk..kk...kk..kk`,
  snow: `
    3333333333333333
    3333333333333333
    3333233333332333
    2332122333321223
    1221.11232211.11
    .11....121.1....
    ........1.......`,
  slab: `
    3333333333333333
    2222222222222221
    2222222222222221
    1111111111111111
    kkkkkkkkkkkkkkkk`,
};
