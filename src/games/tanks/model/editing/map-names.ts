/** Maps that would share a name are told apart by a number at its end: "Yard (2)". */

import { MAX_LEVEL_NAME_LENGTH } from "../level.ts";
import { normaliseName } from "../map/settings.ts";
import type { OwnMap } from "./own-map.ts";

/** The name itself if no map has it. A long one is cut to make room for its number. */
export function uniqueName(wanted: string, maps: readonly OwnMap[]): string {
  const taken = new Set(maps.map(({ draft }) => normaliseName(draft.name)));
  const [stem] = splitNumber(wanted);
  let name = wanted;
  for (let number = 2; taken.has(normaliseName(name)); number++) {
    const ending = ` (${number})`;
    name = normaliseName(stem.slice(0, MAX_LEVEL_NAME_LENGTH - ending.length) + ending);
  }
  return name;
}

export function splitNumber(name: string): [stem: string, ending: string] {
  const [ending = ""] = / \(\d{1,5}\)$/.exec(name) ?? [];
  return [name.slice(0, name.length - ending.length), ending];
}
