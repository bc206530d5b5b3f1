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

export function purseOf(progress: readonly Progress[], digits?: string): Purse {
  const records = progress.filter(({ game }) => game === GAME);
  const ranks = coveredRanks(digits, records);
  const earned = countMedals(records);
  return { records, ranks, earned, unspent: earned - priceOfRanks(ranks) };
}

export function usePurse(): Purse {
  return purseOf(useObservable(library).progress, useObservable(settings).gameOptions[GAME]?.perks);
}
