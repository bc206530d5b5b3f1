/** The names in a setup, in the reader's language. */

import { appText } from "../../../shared/text/catalogue.ts";
import { capitalised } from "../../../shared/text/formats.ts";
import { builtInName } from "../../../shared/text/game-labels.ts";
import { computerName, playerName } from "../../../shared/text/seat-names.ts";
import type { RivalId } from "../model/bot-library.ts";
import { lookOf } from "../model/looks.ts";
import type { ArenaSetup } from "../model/setup.ts";
import { storedRivalName } from "../model/stored-names.ts";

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
