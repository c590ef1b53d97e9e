import type { Art } from "tick-arcade/embed";

/** The pests. Each faces right, and gets its line of ink from the arcade. */
export const enemies: Record<string, Art> = {
  beetle: {
    frameMs: 130,
    pixels: `
      ....llllll....c. ................
      ..llLLLLllll..cc ....llllll....c.
      .lLLwwLLlllll.sc ..llLLLLllll..cc
      .lLwLLLllzlllssc .lLLwwLLlllll.sc
      llLLLllllllNNNs. .lLwLLLllzlllssc
      lllllzllllNNNNNN llLLLllllllNNNs.
      zlllllllllNNkwwN lllllzllllNNNNNN
      zzlzlllllzNNwwkN zlllllllllNNkwwN
      .zzzzzzzzzNNwwkN zzlzlllllzNNwwkN
      ..nnnnnnnnnNNNN. .zzzzzzzzzNNwwkN
      ..o...o...o..... ...onnnonnnoNNN.
      .oo..oo..oo..... ...oo..oo..oo...`,
  },
};
