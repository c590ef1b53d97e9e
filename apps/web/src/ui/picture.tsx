import { useLayoutEffect, useRef } from "preact/hooks";
import { writeBitmap } from "../art/canvas.ts";
import { type Gallery, pictureIn } from "../art/gallery.ts";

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
  const canvas = useRef<HTMLCanvasElement>(null);
  const bitmap = pictureIn(gallery, name);
  const model = pictureIn(gallery, scaledLike);
  const fit = boxPx / Math.max(model.width, model.height);
  useLayoutEffect(() => {
    if (canvas.current) writeBitmap(canvas.current, bitmap);
  }, [bitmap]);
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a canvas takes no focus.
    <canvas
      ref={canvas}
      class="picture"
      aria-hidden="true"
      width={bitmap.width}
      height={bitmap.height}
      style={{ width: `${bitmap.width * (Math.floor(fit) || fit)}px` }}
    />
  );
}
