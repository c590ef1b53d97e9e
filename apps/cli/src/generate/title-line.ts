/** What a generated level's title line says of it: with the rules, enough to make it again. */
export interface Order {
  readonly seed: number;
  readonly difficulty: number;
  readonly generatorVersion: number;
}

/** The first line of a generated level's file. */
export function titleLine(title: string, { seed, difficulty, generatorVersion }: Order): string {
  return `${title} (seed ${seed}, difficulty ${difficulty}, generator ${generatorVersion})\n`;
}

/** What a file's title line says, if it has such a line. */
export function orderOf(text: string): Order | undefined {
  const found = /^.* \(seed (-?\d{1,16}), difficulty ([1-5]), generator (\d+)\)\r?\n/.exec(text);
  if (!found) return undefined;
  const [seed, difficulty, generatorVersion] = found.slice(1).map(Number);
  return { seed, difficulty, generatorVersion };
}
