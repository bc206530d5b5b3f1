/** A match's outcome, for a person and for a script. Scripts rely on the fields: only add to them. */

import type { Standing } from "../../model/snapshot.ts";
import { arenaCliText, botText } from "../../text/index.ts";
import type { Entrant } from "../bots/entrants.ts";
import type { Conduct } from "../bots/journal.ts";
import type { Played } from "../bots/play-match.ts";
import { asOneLine, mishapAsJson, printMishap, printTable } from "../bots/printing.ts";

function resultsOf(entrants: readonly Entrant[], { journal, standings }: Played) {
  return entrants.map((entrant, bot) => ({
    ...entrant,
    ...(standings[bot] as Standing),
    ...(journal.bots[bot] as Conduct),
  }));
}

export function battleAsJson(entrants: readonly Entrant[], played: Played) {
  const { game, seed, ticks } = played.replay;
  const results = resultsOf(entrants, played);
  return {
    game,
    seed,
    ticks,
    bots: results.map(({ name, kills, deaths, errors, isDisqualified, place, isLogCut }) => ({
      name,
      kills,
      deaths,
      errors,
      disqualified: isDisqualified,
      place,
      logCut: isLogCut,
    })),
    log: played.journal.log.map(({ tick, bot, text }) => ({
      tick,
      bot: entrants[bot]?.name,
      text,
    })),
    problems: results.flatMap((bot) => bot.mishaps.map((mishap) => mishapAsJson(bot, mishap))),
  };
}

export function printBattle(entrants: readonly Entrant[], played: Played): void {
  const text = arenaCliText.battle;
  const results = resultsOf(entrants, played);
  for (const { tick, bot, text: said } of played.journal.log) {
    console.log(asOneLine(text.said(tick, entrants[bot]?.name ?? "", said)));
  }
  for (const bot of results) {
    if (bot.isLogCut) console.log(asOneLine(`${bot.file}: ${botText.logCut}`));
    for (const mishap of bot.mishaps) printMishap(bot, mishap);
    if (bot.disqualifiedAt === null) continue;
    console.log(asOneLine(text.disqualified(bot.name, bot.disqualifiedAt)));
  }
  console.log(text.heading(played.replay));
  printTable([
    text.columns,
    ...results
      .sort((one, other) => one.place - other.place)
      .map(({ place, name, kills, deaths, errors }) => [place, name, kills, deaths, errors]),
  ]);
}
