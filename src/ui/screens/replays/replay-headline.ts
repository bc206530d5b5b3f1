import { isContest } from "../../../games/modes.ts";
import type { Listing } from "../../../main/storage/listing.ts";
import type { Seat } from "../../../shared/formats/replay.ts";
import { isExhibition } from "../../../shared/round.ts";
import type { Standing } from "../../../shared/standings.ts";
import { menuText } from "../../../shared/text/catalogue.ts";
import { formatNumber, isolated, listed } from "../../../shared/text/formats.ts";
import { titleOf } from "../../parts/round-summary.ts";
import { winnerNames } from "../../parts/winner-names.ts";

/** A contest or a match has a winner, and is not won or lost by everyone at once. */
export function outcomeOf({ game, setup, result, status }: Listing) {
  const hasWinner = status?.winners || isExhibition(setup) || isContest(game, setup);
  return hasWinner ? undefined : result?.outcome;
}

function verdictOf(seats: readonly Seat[], standings: readonly Standing[]): string {
  const words = menuText.replays;
  const names = winnerNames(seats, standings);
  return names.length > 0 ? words.wonBy(listed(names)) : words.draw;
}

function endingOf(round: Listing): (string | false | undefined)[] {
  const words = menuText.replays;
  const { game, setup, result, practice, status } = round;
  if (!result) return [words.unfinished];
  const [winner, equal] = status?.winners ?? [];
  if (winner !== undefined)
    return [equal === undefined ? words.wonBy(listed([isolated(winner)])) : words.draw];
  if (isContest(game, setup)) {
    const { seats, standings } = round;
    const scores = standings?.map(({ score }) => score) ?? status?.scores ?? [];
    return [standings && verdictOf(seats, standings), scores.map(formatNumber).join("\u00a0: ")];
  }
  const outcome = outcomeOf(round);
  return outcome ? [words.outcomes[outcome], !practice && formatNumber(result.score)] : [];
}

export function headlineOf(round: Listing): string {
  return [titleOf(round), ...endingOf(round)].filter(Boolean).join(" · ");
}
