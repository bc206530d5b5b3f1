import type { ResultProps } from "../../../ui/game-kit.ts";
import { nameOf } from "../../../ui/parts/round-summary.ts";
import { DAILY } from "../info.ts";
import { type MuncherLevel, PERFECT_STEPS } from "../model/level.ts";
import type { MuncherSetup } from "../model/setup.ts";
import type { MuncherDetails } from "../model/snapshot.ts";
import { muncherText } from "../text/index.ts";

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
