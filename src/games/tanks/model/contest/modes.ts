/** The modes in which players fight each other. */

import { teamOf } from "../../../../shared/standings.ts";

export const CONTESTS = ["versus", "teams"] as const;
export type ContestMode = (typeof CONTESTS)[number];

export function isContestMode(mode: string | undefined): mode is ContestMode {
  return CONTESTS.some((contest) => contest === mode);
}

/** Narrows a setup, or a request for one. */
export function isContest<Round extends { mode?: string | undefined }>(
  round: Round,
): round is Extract<Round, { mode: ContestMode }> {
  return isContestMode(round.mode);
}

/** Bouts are won by sides: a team, or in versus a single seat. */
export function sideOf(mode: ContestMode, seat: number): number {
  return mode === "teams" ? teamOf(seat) : seat;
}

export function eagleCountOf(mode: ContestMode): number {
  return mode === "teams" ? 2 : 0;
}
