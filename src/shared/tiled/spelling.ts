/** Compares the names that map makers type with the names that a game knows. */

/** Names are compared for every object, so a very long one must not be slow. */
const COMPARED_LENGTH = 100;
/** Shorter words are too often one letter away from another word. */
const SHORTEST_MISSPELT = 4;
const TWO_TYPOS_FROM = 8;

/** Letter case, spaces, hyphens and underscores do not count. */
export function nameKey(name: string): string {
  return name
    .slice(0, COMPARED_LENGTH)
    .toLowerCase()
    .replace(/[\s_-]+/g, "");
}

/** The known name of which `typed` is a likely typo. The first letter must match. */
export function nearestName<Name extends string>(
  typed: string,
  known: readonly Name[],
): Name | undefined {
  const key = nameKey(typed);
  return known.find((name) => {
    const wanted = nameKey(name);
    const typos = wanted.length >= TWO_TYPOS_FROM ? 2 : Number(wanted.length >= SHORTEST_MISSPELT);
    return key[0] === wanted[0] && isWithin(typos, key, wanted);
  });
}

/** An edit adds, drops or changes a letter, or swaps two neighbours. */
function isWithin(edits: number, first: string, second: string): boolean {
  if (first === second) return true;
  if (edits === 0 || Math.abs(first.length - second.length) > edits) return false;
  let same = 0;
  while (first[same] === second[same]) same++;
  const after = (skipFirst: number, skipSecond: number) =>
    isWithin(edits - 1, first.slice(same + skipFirst), second.slice(same + skipSecond));
  const isSwap = first[same] === second[same + 1] && first[same + 1] === second[same];
  return after(1, 0) || after(0, 1) || after(1, 1) || (isSwap && after(2, 2));
}
