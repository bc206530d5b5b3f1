/** Prints a match's result as text or JSON. Scripts rely on the JSON fields: only add to them. */

import type { Standing } from "../../model/snapshot.ts";
import { describeLogCut } from "../../text/bot-errors.ts";
import type { Entrant } from "../bots/entrants.ts";
import type { BotReport } from "../bots/match-log.ts";
import type { PlayedMatch } from "../bots/play-match.ts";
import { asOneLine, botErrorAsJson, printBotError, printTable } from "../bots/printing.ts";
import { arenaCliText } from "../text.ts";

function resultsOf(entrants: readonly Entrant[], { matchLog, standings }: PlayedMatch) {
  return entrants.map((entrant, bot) => ({
    ...entrant,
    ...(standings[bot] as Standing),
    ...(matchLog.bots[bot] as BotReport),
  }));
}

export function battleAsJson(entrants: readonly Entrant[], played: PlayedMatch) {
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
    log: played.matchLog.log.map(({ tick, bot, text }) => ({
      tick,
      bot: entrants[bot]?.name,
      text,
    })),
    problems: results.flatMap((bot) => bot.errorTallies.map((tally) => botErrorAsJson(bot, tally))),
  };
}

export function printBattle(entrants: readonly Entrant[], played: PlayedMatch): void {
  const text = arenaCliText.battle;
  const results = resultsOf(entrants, played);
  for (const { tick, bot, text: said } of played.matchLog.log) {
    console.log(asOneLine(text.said(tick, entrants[bot]?.name ?? "", said)));
  }
  for (const bot of results) {
    if (bot.isLogCut) console.log(asOneLine(`${bot.file}: ${describeLogCut()}`));
    for (const tally of bot.errorTallies) printBotError(bot, tally);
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
