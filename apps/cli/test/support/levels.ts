/** A Peach level with these rows standing on its floor. */
export function peachLevel(...rows) {
  const inside = [...Array(30 - rows.length).fill(""), ...rows].map((row) => `#${row.padEnd(30)}#`);
  return ["#".repeat(32), ...inside, "#".repeat(32), ""].join("\n");
}

export const STROLL = peachLevel("@    F");
export const RESCUE = peachLevel("@    M");

/** The flag is at line 30, column 7 of the file. */
export const CAGED = peachLevel("    ###", "    #F#", "@   ###");

/** The goomba is shut in with Peach, so it kills her at line 31, column 2 if she stands still. */
export const AMBUSH = peachLevel("#####", "@  G# F");

export const CORRIDOR = "3 6 0\n######\n#a **#\n######\n";

/** The cookie is at line 3, column 5 of the file. */
export const WALLED = "3 6 0\n######\n#a #*#\n######\n";
