/** The site's icon, a cabinet with a tick on its screen. Each letter is a colour of the palette. */
export const ICON = [
  "..RRRRRRRRRRRR..",
  "..RYYYYYYYYYYR..",
  "..rrrrrrrrrrrr..",
  "..VkkkkkkkkkkV..",
  "..VkkkkkkkGGkV..",
  "..VkkkkkkGGkkV..",
  "..VkGGkkGGkkkV..",
  "..VkkGGGGkkkkV..",
  "..VkkkGGkkkkkV..",
  "..VkkkkkkkkkkV..",
  "..VVRRVVVVVVVV..",
  ".LLLRRLLLYLLYLL.",
  "LLLLkLLLLLLLLLLL",
  "vvvvvvvvvvvvvvvv",
  "..VVVVVYYVVVVV..",
  "..VVVVVVVVVVVV..",
];

/** Colours as 0xRRGGBB. The dot is the page's background. */
export const PALETTE: Readonly<Record<string, number>> = {
  ".": 0x0d0b21,
  k: 0x07061a,
  v: 0x413a8f,
  V: 0x6a60d8,
  L: 0xb9b2e6,
  R: 0xff5c7a,
  r: 0xb8325c,
  Y: 0xffd45c,
  G: 0x7bf0a8,
};
