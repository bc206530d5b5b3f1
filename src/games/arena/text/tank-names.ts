/**
 * A setup names the tanks that nobody has named in English, so that it is the same for everyone in
 * a room and in every replay. They are translated where they are shown.
 */

import type { Seat } from "../../../shared/formats/replay.ts";
import { appText } from "../../../shared/text/catalogue.ts";
import { capitalised } from "../../../shared/text/formats.ts";
import { builtInName } from "../../../shared/text/game-labels.ts";
import { computerName, playerName } from "../../../shared/text/seat-names.ts";
import type { RivalId } from "../model/bot-library.ts";
import { lookOf } from "../model/looks.ts";
import type { ArenaSetup } from "../model/setup.ts";

export const STORED_PUPIL_NAME = "Your bot";

export function storedRivalName(rival: RivalId): string {
  return capitalised(rival);
}

export function storedDriverName(seats: readonly Seat[], seat: number): string {
  const { computer, name = "" } = seats[seat] ?? {};
  if (!computer) return name.trim() || `Player ${seat + 1}`;
  return seats.filter((one) => one.computer).length > 1 ? `Computer ${seat + 1}` : "Computer";
}

export function rivalName(rival: RivalId): string {
  return builtInName(appText.games.arena, storedRivalName(rival));
}

export function nameOfTank(setup: ArenaSetup, tank: number): string {
  const name = setup.names[tank] ?? "";
  if (tank < setup.players) return nameOfDriver(name, tank);
  // A player's own bot keeps its name, even one such as "Dice 2". It never has a rival's look.
  const isBuiltIn = setup.map.lesson > 0 || name.startsWith(capitalised(lookOf(setup, tank)));
  return isBuiltIn ? builtInName(appText.games.arena, name) : name;
}

function nameOfDriver(stored: string, seat: number): string {
  if (stored === "Computer") return appText.computer;
  if (stored === `Computer ${seat + 1}`) return computerName(seat);
  return !stored || stored === `Player ${seat + 1}` ? playerName(seat) : stored;
}
