/** Every colour of the arcade, under the character that stands for it in a grid. Lower case is darker. */
export const palette = {
  k: { name: "ink", rgb: 0x1a1028 },
  n: { name: "night", rgb: 0x2b1e45 },
  N: { name: "dusk", rgb: 0x4a376e },
  v: { name: "violet", rgb: 0x7a4bb8 },
  V: { name: "lilac", rgb: 0xb98cf0 },
  d: { name: "slate", rgb: 0x625f82 },
  D: { name: "steel", rgb: 0x9794b4 },
  e: { name: "mist", rgb: 0xd2cde4 },
  w: { name: "white", rgb: 0xfff9ee },
  c: { name: "cream", rgb: 0xffe7b8 },
  s: { name: "sand", rgb: 0xe6a873 },
  S: { name: "skin", rgb: 0xffd3a8 },
  p: { name: "peach", rgb: 0xff9068 },
  m: { name: "maroon", rgb: 0x7c2048 },
  r: { name: "red", rgb: 0xd2344c },
  R: { name: "coral", rgb: 0xff6463 },
  i: { name: "pink", rgb: 0xe868a4 },
  I: { name: "rose", rgb: 0xffb5d0 },
  u: { name: "rust", rgb: 0xb5502e },
  o: { name: "orange", rgb: 0xf2862e },
  O: { name: "gold", rgb: 0xffbe3b },
  y: { name: "lemon", rgb: 0xffee7a },
  a: { name: "bark", rgb: 0x4f2b30 },
  b: { name: "brown", rgb: 0x854a33 },
  B: { name: "tan", rgb: 0xbd7c4a },
  f: { name: "pine", rgb: 0x1d5245 },
  g: { name: "green", rgb: 0x3c9a4a },
  G: { name: "lime", rgb: 0x9bdb5a },
  t: { name: "lagoon", rgb: 0x1b7484 },
  T: { name: "teal", rgb: 0x35c0b0 },
  q: { name: "mint", rgb: 0xb4f5e0 },
  z: { name: "navy", rgb: 0x24357e },
  l: { name: "blue", rgb: 0x3d72da },
  L: { name: "sky", rgb: 0x80c4ff },
} as const;

/** Several colours: a row of the palette's characters, or a list of what `colour` takes. */
export type Shades = string | readonly string[];

/** One opaque pixel as `ImageData` holds it: red in the low byte, alpha in the high one. */
export type Colour = number;

/** The pixel for a character of the palette, or for a colour such as "#ff00aa" or, with its opacity, "#ff00aa80". */
export function colour(key: string): Colour {
  if (!Object.hasOwn(palette, key)) {
    const [, rgb, alpha = "ff"] = /^#([\da-f]{6})([\da-f]{2})?$/i.exec(key) ?? [];
    if (!rgb) throw new Error(`"${key}" is not a colour of the palette, nor one written like "#ff00aa"`);
    return faded(fromRgb(Number.parseInt(rgb, 16)), Number.parseInt(alpha, 16) / 0xff);
  }
  return fromRgb(palette[key as keyof typeof palette].rgb);
}

/** The pixel for a colour written as 0xRRGGBB. */
export function fromRgb(rgb: number): Colour {
  return (0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16)) >>> 0;
}

/** The colour `share` (0 to 1) of the way from one to another, alpha included. */
export function mix(from: Colour, to: Colour, share: number): Colour {
  let mixed = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    const start = (from >>> shift) & 0xff;
    mixed |= Math.round(start + (((to >>> shift) & 0xff) - start) * share) << shift;
  }
  return mixed >>> 0;
}

/** The colour that lies `share` (0 to 1) of the way along a row of them. */
export function along(colours: readonly Colour[], share: number): Colour {
  const place = Math.max(0, Math.min(1, share)) * (colours.length - 1);
  return mix(colours[Math.floor(place)], colours[Math.ceil(place)], place % 1);
}

/** A colour made translucent; `opacity` runs from 0 to 1. */
export function faded(solid: Colour, opacity: number): Colour {
  return mix(solid & 0xffffff, solid, opacity);
}
