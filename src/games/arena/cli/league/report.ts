/** A league's table, for a person and for a script. Scripts rely on the fields: only add to them. */

import { leagueTable } from "../../model/league.ts";
import { arenaCliText } from "../../text/index.ts";
import type { Entrant } from "../bots/entrants.ts";
import { mishapAsJson, printMishap, printTable } from "../bots/printing.ts";
import type { PlayedDuel } from "./lanes.ts";

/**
 * Each bot has one error to show: what first disqualified it, or else its first of all. Giving no
 * order counts only if it gave none in any duel.
 */
function resultsOf(entrants: readonly Entrant[], duels: readonly PlayedDuel[]) {
  return leagueTable(entrants.length, duels).map(({ entrant, ...row }) => {
    const matches = duels.flatMap(({ sides, conduct }) => conduct[sides.indexOf(entrant)] ?? []);
    const errors = matches.reduce((sum, match) => sum + match.errors, 0);
    const mishap =
      matches.find((match) => match.disqualifiedAt !== null)?.mishaps.at(-1) ??
      matches.find((match) => match.errors > 0)?.mishaps[0] ??
      (matches.every((match) => match.mishaps.length > 0) ? matches[0]?.mishaps[0] : undefined);
    const bot = entrants[entrant] as Entrant;
    return { bot, mishap, row: { name: bot.name, ...row, errors } };
  });
}

export function leagueAsJson(entrants: readonly Entrant[], duels: readonly PlayedDuel[]) {
  const results = resultsOf(entrants, duels);
  return {
    matches: duels.length,
    table: results.map(({ row }) => row),
    problems: results.flatMap(({ bot, mishap }) => (mishap ? [mishapAsJson(bot, mishap)] : [])),
  };
}

export function printLeague(entrants: readonly Entrant[], duels: readonly PlayedDuel[]): void {
  const results = resultsOf(entrants, duels);
  for (const { bot, mishap } of results) if (mishap) printMishap(bot, mishap);
  const { columns } = arenaCliText.league;
  const fields = Object.keys(columns) as (keyof typeof columns)[];
  printTable([
    Object.values(columns),
    ...results.map(({ row }) => fields.map((field) => row[field])),
  ]);
}
