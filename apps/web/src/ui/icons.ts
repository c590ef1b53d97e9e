import { ICONS, type IconName } from "./icon.tsx";

export type { IconName };

const SVG = "http://www.w3.org/2000/svg";

/** Draws rows of `#` and `.`, parted by spaces, as a decorative picture in the colour of the text. */
export function pixelIcon(bitmap: string): SVGElement {
  const rows = bitmap.split(" ");
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", runs.join(""));
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", `0 0 ${rows[0].length} ${rows.length}`);
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.append(path);
  return svg;
}

/** One of the interface's own icons. */
export function icon(name: IconName): SVGElement {
  return pixelIcon(ICONS[name]);
}
