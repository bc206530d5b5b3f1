/** The player's medals, and the ranks that they have bought with them. */

import { library } from "../../../../main/storage/library.ts";
import { settings } from "../../../../main/storage/settings.ts";
import type { Progress } from "../../../../shared/formats/progress.ts";
import { useObservable } from "../../../../ui/hooks/use-observable.ts";
import { countMedals, coveredRanks } from "../../model/medals.ts";
import { priceOfRanks, type Ranks } from "../../model/perks.ts";

export const GAME = "towers";

export interface Purse {
  records: Progress[];
  ranks: Ranks;
  earned: number;
  unspent: number;
}

export function currentPurse(): Purse {
  const records = library.value.progress.filter(({ game }) => game === GAME);
  const ranks = coveredRanks(settings.value.gameOptions[GAME]?.perks, records);
  const earned = countMedals(records);
  return { records, ranks, earned, unspent: earned - priceOfRanks(ranks) };
}

export function usePurse(): Purse {
  useObservable(library);
  useObservable(settings);
  return currentPurse();
}
