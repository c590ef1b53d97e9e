/** A Peach level that is empty but for these rows, which stand on its floor. */
export function platformLevel(...rows) {
  const inside = [...Array(30 - rows.length).fill(""), ...rows].map((row) => `#${row.padEnd(30)}#`);
  return ["#".repeat(32), ...inside, "#".repeat(32)].join("\n");
}

/** A square maze of pillars and cookies, with the player in the middle and a demon in every 150 cells or so. */
export function pillaredMaze(side) {
  const middle = (side >> 1) | 1;
  const cell = (column, row) => {
    if (column === middle && row === middle) return "a";
    if (column % (side - 1) === 0 || row % (side - 1) === 0 || (column % 2 === 0 && row % 2 === 0))
      return "#";
    return column % 12 === 3 && row % 12 === 3 ? "&" : "*";
  };
  const rows = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => cell(column, row)),
  );
  return [`${side} ${side}`, ...rows.map((row) => row.join(""))].join("\n");
}
