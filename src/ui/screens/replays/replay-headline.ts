import { isContest } from "../../../games/modes.ts";
import type { Listing } from "../../../main/storage/listing.ts";
import { isExhibition } from "../../../shared/round.ts";
import { appText, menuText } from "../../../shared/text/catalogue.ts";
import { isolated, titleOf } from "../../parts/round-summary.ts";

const words = menuText.replays;

/** A contest or a match has a winner, and is not won or lost by everyone at once. */
export function outcomeOf({ game, setup, result, status }: Listing) {
  const hasWinner = status?.winners || isExhibition(setup) || isContest(game, setup);
  return hasWinner ? undefined : result?.outcome;
}

function endingOf(round: Listing): (string | false | undefined)[] {
  const { game, setup, result, practice, status } = round;
  if (!result) return [words.unfinished];
  if (isContest(game, setup)) {
    const scores = round.standings?.map(({ score }) => score) ?? status?.scores ?? [];
    return [words.scores(scores)];
  }
  const [winner, equal] = status?.winners ?? [];
  if (winner !== undefined)
    return [equal === undefined ? words.wonBy(isolated(winner)) : words.draw];
  const outcome = outcomeOf(round);
  return outcome ? [words.outcomes[outcome], !practice && appText.number(result.score)] : [];
}

export function headlineOf(round: Listing): string {
  return [titleOf(round), ...endingOf(round)].filter(Boolean).join(" · ");
}
