import { loadPictures } from "../art/pictures.ts";
import { h } from "./dom.ts";

/**
 * Makes a decorative copy of a game's picture, enlarged by a whole factor to fit a square of CSS pixels.
 * Pictures that stand together keep their sizes in proportion by all being `scaledLike` one of them.
 */
export type PictureMaker = (name: string, boxPx: number, scaledLike?: string) => HTMLElement;

/** Fetches a game's art for use in the page. */
export async function pictureMaker(game: string): Promise<PictureMaker> {
  const pictures = await loadPictures(game);
  return (name, boxPx, scaledLike = name) => {
    const source = pictures.picture(name);
    const { width, height } = source;
    const model = pictures.picture(scaledLike);
    const fit = boxPx / Math.max(model.width, model.height);
    const canvas = h("canvas", { width, height, class: "picture", "aria-hidden": "true" });
    canvas.getContext("2d")?.drawImage(source, 0, 0);
    canvas.style.width = `${width * (Math.floor(fit) || fit)}px`;
    return canvas;
  };
}
