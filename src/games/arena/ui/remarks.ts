/** What a result should say beyond its figures: why a lesson failed, or a bot was put out. */

import type { BotError, Turn } from "../model/bots/troupe.ts";
import type { ArenaSetup } from "../model/setup.ts";
import { type ArenaDetails, DISQUALIFY } from "../model/snapshot.ts";

/** Every bot's turn, for each tick. */
type Turns = readonly (readonly Turn[])[];

/** The lesson's goal is on the field until then. */
const IDLE_TICKS = 10;

export interface Mishap {
  tank: number;
  error: BotError;
  isFatal: boolean;
}

export type Failing = "idle" | "late" | "destroyed" | "beaten";

/** For each bot that went wrong: what disqualified it, or else its first error. */
export function mishapsOf({ players, bots }: ArenaSetup, turns: Turns): Mishap[] {
  return Array.from({ length: bots }, (_, bot) => {
    const faulty = turns.map((tick) => tick[bot]).filter((turn) => turn?.error);
    const fatal = faulty.find((turn) => turn?.actions.includes(DISQUALIFY));
    const error = (fatal ?? faulty[0])?.error;
    return error ? [{ tank: players + bot, error, isFatal: fatal !== undefined }] : [];
  }).flat();
}

/** Of a lesson that was not passed. Nothing, where an error is the whole reason. */
export function failingOf(setup: ArenaSetup, { tick }: ArenaDetails, turns: Turns): Failing | null {
  const [mishap] = mishapsOf(setup, turns.slice(0, tick));
  const isIdle = turns.every(([pupil]) => !pupil?.actions.length);
  if (mishap?.tank === 0 && (mishap.isFatal || isIdle)) return null;
  if (isIdle) return "idle";
  const { kind } = setup.map.goal;
  return kind === "survive" ? "destroyed" : kind === "lead" ? "beaten" : "late";
}

/** Whether a pupil has waited so long, with no order and no error, that the match looks broken. */
export function isStandingIdle(turns: Turns): boolean {
  return (
    turns.length >= IDLE_TICKS && turns.every(([pupil]) => !pupil?.actions.length && !pupil?.error)
  );
}
