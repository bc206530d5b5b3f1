import type { Replay, RoundTerms, Seat } from "../../shared/formats/replay.ts";
import { isFreeMode, tickRate } from "../../shared/games/registry.ts";
import { singleMode, startOfDailyLevel } from "../../shared/games/single-modes.ts";
import { ENDLESS, type LevelChoice } from "../../shared/round.ts";
import { appText } from "../../shared/text/catalogue.ts";

export function nameOf(seat: Seat | undefined, player: number): string {
  return seat?.computer ? appText.computer : seat?.name.trim() || appText.player(player);
}

/** Its level's number, a daily level's date, or the name of a mode that has no levels. */
export function titleOf({ game, setup }: { game: string; setup: LevelChoice }): string {
  const { level, mode = "" } = setup;
  const single = singleMode(game, mode);
  if (single?.isDaily) return appText.day(startOfDailyLevel(level));
  const modeName = (single || isFreeMode(game, mode)) && appText.freeModes[mode];
  return modeName || (appText.levelNames[game] ?? appText.level)(level);
}

export function clockTime(terms: RoundTerms, ticks: number): string {
  return appText.duration(ticks / tickRate(terms));
}

/** Whose round it is, for telling saves apart. Each name is isolated, as it may run right to left. */
export function summaryOf(replay: Replay): string {
  const { game, setup, seats, ticks, practice } = replay;
  const names = seats.map((seat, player) => `\u2068${nameOf(seat, player)}\u2069`).join(" + ");
  const terms = practice
    ? appText.practice
    : setup.bots
      ? appText.bots(setup.bots)
      : !singleMode(game, setup.mode)?.isUngraded && appText.difficulties[setup.difficulty];
  const mode = setup.mode === ENDLESS && appText.endless;
  return [clockTime(replay, ticks), mode, terms, names].filter(Boolean).join(" · ");
}
