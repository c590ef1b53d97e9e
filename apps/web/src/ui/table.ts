import { type Child, h } from "./dom.ts";

/** A table under a row of headings. The class names its kind, for the style sheet. */
export function table(kind: string, headings: string[], rows: Child[][]): HTMLTableElement {
  const headingRow = h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, heading)));
  const toRow = (cells: Child[]) => h("tr", {}, ...cells.map((cell) => h("td", {}, cell)));
  return h("table", { class: kind }, h("thead", {}, headingRow), h("tbody", {}, ...rows.map(toRow)));
}
