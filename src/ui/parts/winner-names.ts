import type { Seat } from "../../shared/formats/replay.ts";
import { type Standing, winnersOf } from "../../shared/standings.ts";
import { isolated } from "../../shared/text/formats.ts";
import { distinctNameOf } from "./round-summary.ts";

/** The winner of a contest, or the winning team. None after a draw. */
export function winnerNames(seats: readonly Seat[], standings: readonly Standing[]): string[] {
  const winners = winnersOf(standings);
  const sides = new Set(winners.map((seat) => standings[seat]?.team ?? `seat ${seat}`));
  return sides.size === 1 ? winners.map((seat) => isolated(distinctNameOf(seats, seat))) : [];
}
