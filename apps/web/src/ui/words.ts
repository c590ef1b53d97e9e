/** Words with a capital, to start a label or a sentence. */
export const capitalised = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);

/** A number of things, in words: "1 level", "2 levels". */
export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
