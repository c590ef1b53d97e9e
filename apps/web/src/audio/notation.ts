/** A symbol and the time it lasts, in whatever unit the line's length was given. */
export interface Step {
  readonly symbol: string;
  readonly start: number;
  length: number;
}

/** Reads a line such as "C5 - . E5", whose symbols share `length` evenly: "-" holds a note, "." rests. */
export function readLine(line: string, length: number): Step[] {
  const symbols = line.trim().split(/\s+/);
  const each = length / symbols.length;
  const steps: Step[] = [];
  let sounding: Step | undefined;
  symbols.forEach((symbol, index) => {
    if (symbol === "-") {
      if (!sounding) throw new Error(`Symbol ${index + 1} of "${line}" holds a note, but none is sounding.`);
      sounding.length += each;
    } else {
      sounding = symbol === "." ? undefined : { symbol, start: index * each, length: each };
      if (sounding) steps.push(sounding);
    }
  });
  return steps;
}
