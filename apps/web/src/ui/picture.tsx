import type { HTMLAttributes } from "preact";
import type { Bitmap } from "../art/bitmap.ts";
import { writeBitmap } from "../art/canvas.ts";
import { type Gallery, pictureIn } from "../art/gallery.ts";
import { useElement } from "./showing.ts";

/** A bitmap on a canvas of its own size. */
export function Pixels({ bitmap, ...attributes }: HTMLAttributes<HTMLCanvasElement> & { bitmap: Bitmap }) {
  const canvas = useElement<HTMLCanvasElement>((made) => writeBitmap(made, bitmap), [bitmap]);
  return <canvas ref={canvas} width={bitmap.width} height={bitmap.height} {...attributes} />;
}

interface PictureProps {
  gallery: Gallery;
  name: string;
  /** The side of the square that it must fit, in CSS pixels. */
  boxPx: number;
  /** Pictures that stand together keep their sizes in proportion by all being scaled like one of them. */
  scaledLike?: string;
}

/** A decorative copy of a game's picture, enlarged by a whole factor. */
export function Picture({ gallery, name, boxPx, scaledLike = name }: PictureProps) {
  const [bitmap, model] = [pictureIn(gallery, name), pictureIn(gallery, scaledLike)];
  const fit = boxPx / Math.max(model.width, model.height);
  const width = `${bitmap.width * (Math.floor(fit) || fit)}px`;
  return <Pixels bitmap={bitmap} class="picture" aria-hidden="true" style={{ width }} />;
}

/** The picture of a player, from 0. */
export function PlayerPicture({ player, ...props }: Omit<PictureProps, "name"> & { player: number }) {
  return <Picture name={`player:${player}`} scaledLike="player:0" {...props} />;
}
