import { isFreeMode, tickRate } from "../../games/registry.ts";
import { singleMode, startOfDailyLevel } from "../../games/single-modes.ts";
import type { Listing } from "../../main/storage/listing.ts";
import type { RoundTerms, Seat } from "../../shared/formats/replay.ts";
import { ENDLESS, type LevelChoice } from "../../shared/round.ts";
import { appText } from "../../shared/text/catalogue.ts";

export function nameOf(seat: Seat | undefined, player: number): string {
  return seat?.computer ? appText.computer : seat?.name.trim() || appText.player(player);
}

/** Its level's number, a daily level's date, an own map's name, or a mode that has no levels. */
export function titleOf(round: { game: string; setup: LevelChoice; mapName?: string }): string {
  const { game, setup, mapName } = round;
  const { level, mode = "" } = setup;
  const single = singleMode(game, mode);
  if (single?.isDaily) return appText.day(startOfDailyLevel(level));
  if (isFreeMode(game, mode) && mapName?.trim()) return isolated(mapName);
  const modeName = (single || isFreeMode(game, mode)) && appText.freeModes[mode];
  return modeName || (appText.levelNames[game] ?? appText.level)(level);
}

export function clockTime(terms: RoundTerms, ticks: number): string {
  return appText.duration(ticks / tickRate(terms));
}

/** A player's text may run right to left, and must not turn the words around it. */
function isolated(text: string): string {
  return `\u2068${text}\u2069`;
}

/** How far the round is, and whose. */
export function summaryOf({ game, setup, seats, seconds, practice, status }: Listing): string {
  const time =
    status?.levelSeconds === undefined
      ? appText.duration(seconds)
      : appText.fromCheckpoint(appText.duration(status.levelSeconds));
  const mode = setup.mode === ENDLESS && appText.endless;
  const terms = practice
    ? appText.practice
    : setup.bots
      ? appText.bots(setup.bots)
      : !singleMode(game, setup.mode)?.isUngraded && appText.difficulties[setup.difficulty];
  const names = [...seats.map(nameOf), ...(status?.botNames ?? [])].map(isolated).join(" + ");
  return [time, mode, terms, names].filter(Boolean).join(" · ");
}
