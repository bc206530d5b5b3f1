/** Prints a league's table as text or JSON. Scripts rely on the JSON fields: only add to them. */

import { leagueTable } from "../../model/league.ts";
import type { Entrant } from "../bots/entrants.ts";
import { botErrorAsJson, printBotError, printTable } from "../bots/printing.ts";
import { arenaCliText } from "../text.ts";
import type { PlayedDuel } from "./thread-pool.ts";

/**
 * Picks one error per bot: its first disqualification, or else its first error. "idle" counts only
 * if the bot was idle in every duel.
 */
function resultsOf(entrants: readonly Entrant[], duels: readonly PlayedDuel[]) {
  return leagueTable(entrants.length, duels).map(({ entrant, ...row }) => {
    const matches = duels.flatMap(({ sides, reports }) => reports[sides.indexOf(entrant)] ?? []);
    const errors = matches.reduce((sum, match) => sum + match.errors, 0);
    const tally =
      matches.find((match) => match.disqualifiedAt !== null)?.errorTallies.at(-1) ??
      matches.find((match) => match.errors > 0)?.errorTallies[0] ??
      (matches.every((match) => match.errorTallies.length > 0)
        ? matches[0]?.errorTallies[0]
        : undefined);
    const bot = entrants[entrant] as Entrant;
    return { bot, tally, row: { name: bot.name, ...row, errors } };
  });
}

export function leagueAsJson(entrants: readonly Entrant[], duels: readonly PlayedDuel[]) {
  const results = resultsOf(entrants, duels);
  return {
    matches: duels.length,
    table: results.map(({ row }) => row),
    problems: results.flatMap(({ bot, tally }) => (tally ? [botErrorAsJson(bot, tally)] : [])),
  };
}

export function printLeague(entrants: readonly Entrant[], duels: readonly PlayedDuel[]): void {
  const results = resultsOf(entrants, duels);
  for (const { bot, tally } of results) if (tally) printBotError(bot, tally);
  const { columns } = arenaCliText.league;
  const fields = Object.keys(columns) as (keyof typeof columns)[];
  printTable([
    Object.values(columns),
    ...results.map(({ row }) => fields.map((field) => row[field])),
  ]);
}
