/** For built-in levels, where a property that the game does not read is always a mistake. */

import type { Described } from "./model.ts";
import type { TiledProblem } from "./problems.ts";

/** Holds a level's idea in one sentence, for its maker alone. */
const REMARK = "idea";

export function unknownProperties(
  { properties }: Described,
  known: readonly string[],
): TiledProblem[] {
  return [...properties.keys()]
    .filter((property) => property !== REMARK && !known.includes(property))
    .map((property) => ({ code: "property-unknown", property, known }));
}
