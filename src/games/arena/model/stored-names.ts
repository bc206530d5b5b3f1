/**
 * A setup names the tanks that nobody has named in English, so that it is the same for everyone in
 * a room and in every replay. text/tank-names.ts translates them where they are shown.
 */

import type { Seat } from "../../../shared/formats/replay.ts";
import type { RivalId } from "./bot-library.ts";

export const STORED_PUPIL_NAME = "Your bot";

export function storedRivalName(rival: RivalId): string {
  return rival.charAt(0).toUpperCase() + rival.slice(1);
}

export function storedDriverName(seats: readonly Seat[], seat: number): string {
  const { computer, name = "" } = seats[seat] ?? {};
  if (!computer) return name.trim() || `Player ${seat + 1}`;
  return seats.filter((one) => one.computer).length > 1 ? `Computer ${seat + 1}` : "Computer";
}
