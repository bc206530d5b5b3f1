/** What Muncher's fields and results are called. */

import { DAILY } from "../../../shared/games/muncher/info.ts";
import { type MuncherLevel, PERFECT_STEPS } from "../../../shared/games/muncher/level.ts";
import type { MuncherSetup } from "../../../shared/games/muncher/setup.ts";
import type { MuncherDetails } from "../../../shared/games/muncher/snapshot.ts";
import { muncherText } from "../../../shared/text/catalogue.ts";
import { nameOf } from "../../parts/round-summary.ts";
import type { ResultProps } from "../game-kit.ts";

export function isOrchard({ map }: MuncherSetup): boolean {
  return map.theme === "orchard";
}

export function levelName({ name, theme }: MuncherLevel): string {
  return name || muncherText.places[theme];
}

/** The daily maze goes by that name, whatever its look. */
export function roundName({ mode, map }: MuncherSetup): string {
  return mode === DAILY ? muncherText.daily : levelName(map);
}

export function orchardHeadline({
  details,
  seats,
}: ResultProps<MuncherDetails>): string | undefined {
  const { steps, players } = details;
  const words = muncherText.orchard;
  if (steps === null) return undefined;
  const [first, second] = players;
  if (!first || !second) return steps === PERFECT_STEPS ? words.flawless : words.cleared;
  if (first.food === second.food) return words.draw;
  const winner = first.food > second.food ? 0 : 1;
  return words.winner(nameOf(seats[winner], winner));
}
