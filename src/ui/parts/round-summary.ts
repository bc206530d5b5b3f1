import { isCampaign, isContest, modeOf, startOfDailyLevel } from "../../games/modes.ts";
import { tickRate } from "../../games/registry.ts";
import type { Listing } from "../../main/storage/listing.ts";
import type { RoundConfig, Seat } from "../../shared/formats/replay.ts";
import type { BaseSetup, LevelChoice } from "../../shared/round.ts";
import { appText } from "../../shared/text/catalogue.ts";
import { formatDuration, formatList, isolated } from "../../shared/text/formats.ts";
import { builtInName } from "../../shared/text/game-labels.ts";
import { computerName, playerName } from "../../shared/text/seat-names.ts";
import { labelsOf } from "../game-labels.ts";

export function nameOf(seat: Seat | undefined, player: number): string {
  return seat?.computer ? appText.computer : seat?.name.trim() || playerName(player);
}

/** As `nameOf`, but several computers are told apart by their seats' numbers. */
export function distinctNameOf(seats: readonly Seat[], player: number): string {
  const isOneOfSeveral =
    seats[player]?.computer && seats.filter((seat) => seat.computer).length > 1;
  return isOneOfSeveral ? computerName(player) : nameOf(seats[player], player);
}

/** Its level's number, a daily level's date, an own map's name, or a mode that has no levels. */
export function titleOf(round: { game: string; setup: LevelChoice; mapName?: string }): string {
  const { game, setup, mapName } = round;
  const { level, mode = "usual" } = setup;
  const {
    contest,
    levels: { kind },
  } = modeOf(game, mode);
  const { levels, modes } = labelsOf(game);
  if (kind === "daily") return dayOf(new Date(startOfDailyLevel(level)));
  if (kind === "numbered" && contest)
    return appText.levelOf({ mode: modes[mode]?.name ?? mode, level });
  if (kind === "numbered") return (levels?.one ?? appText.level)({ level });
  return kind === "custom" && mapName?.trim() ? isolated(mapName) : (modes[mode]?.name ?? mode);
}

/** The catalogue names the months, since Chromium cannot in Macedonian. */
function dayOf(date: Date): string {
  return appText.day({ month: date.getUTCMonth() + 1, day: date.getUTCDate() });
}

export function clockTime(config: RoundConfig, ticks: number): string {
  return formatDuration(ticks / tickRate(config));
}

/** In a contest, only a computer that has no strength of its own follows the difficulty. */
function isDifficultyFelt(game: string, setup: BaseSetup, seats: readonly Seat[]): boolean {
  return isContest(game, setup)
    ? seats.some(({ computer, strength }) => computer && !strength)
    : modeOf(game, setup.mode).difficulties.length > 1;
}

/** How far the round is, and whose. */
export function summaryOf(round: Listing): string {
  return summaryParts(round).filter(Boolean).join(" · ");
}

/** How the round was played, and by whom. */
export function summaryParts({ game, setup, seats, seconds, status }: Listing) {
  const labels = labelsOf(game);
  const { checkpoint, modes } = labels;
  const time =
    status?.checkpoint === undefined
      ? formatDuration(seconds)
      : checkpoint?.at({ count: status.checkpoint, time: formatDuration(status.checkpoint) });
  // A campaign's title is only its level.
  const mode = setup.mode && isCampaign(game, setup.mode) && modes[setup.mode]?.name;
  const opposition = setup.bots
    ? appText.bots({ count: setup.bots })
    : isDifficultyFelt(game, setup, seats) && appText.difficulties[setup.difficulty];
  const names = [
    ...seats.map(nameOf),
    ...(status?.botNames ?? []).map((name) => builtInName(labels, name)),
  ].map(isolated);
  const who = isContest(game, setup) ? formatList(names, { style: "narrow" }) : names.join(" + ");
  return [[time, mode, opposition].filter(Boolean).join(" · "), who] as const;
}
