import { UsageError } from "../common/errors.ts";
import type { OldLevel } from "./folder.ts";
import { type Order, orderOf } from "./title-line.ts";

/** Gives the text of a generated level's file. */
type Remake = (order: Order, last: boolean) => Promise<string>;

/**
 * Throws a `UsageError` for a level that has been edited since it was generated. Nothing but the generator can tell,
 * so each is made again as its title line says.
 */
export async function refuseEdits(
  levels: readonly OldLevel[],
  remake: Remake,
  onChecked: () => void,
): Promise<void> {
  const isUnedited = async ({ text }: OldLevel, isLast: boolean) => {
    const order = orderOf(text) as Order;
    // The files after it may have been removed, or others added.
    return text === (await remake(order, isLast)) || text === (await remake(order, !isLast));
  };
  const verdicts = await Promise.all(
    // A title line that names no level that can be made has been edited too.
    levels.map((level, at) =>
      isUnedited(level, at === levels.length - 1)
        .catch(() => false)
        .finally(onChecked),
    ),
  );
  const edited = levels.filter((_, at) => !verdicts[at]).map(({ path }) => path);
  if (edited.length > 0) throw editedError(edited);
}

/** The refusal to overwrite these levels. */
export function editedError(paths: readonly string[]): UsageError {
  const [differ, them] = paths.length === 1 ? ["differs", "it"] : ["differ", "them"];
  return new UsageError(
    `${paths.join(", ")} ${differ} from what was generated, and will not be overwritten; move ${them}, or choose another folder`,
  );
}
