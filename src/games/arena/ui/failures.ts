/** Works out why a lesson was lost or a bot failed, for the HUD and the result. */

import type { BotError, TurnHistory } from "../model/bots/bot-runner.ts";
import type { ArenaSetup } from "../model/setup.ts";
import { type ArenaDetails, DISQUALIFY } from "../model/snapshot.ts";

/** The lesson's goal is on screen for this long. */
const IDLE_TICKS = 10;

interface BotFailure {
  tank: number;
  error: BotError;
  isFatal: boolean;
}

type LossReason = "idle" | "late" | "destroyed" | "beaten";

/** For each bot that went wrong: what disqualified it, or else its first error. */
export function botFailuresOf({ players, bots }: ArenaSetup, turns: TurnHistory): BotFailure[] {
  return Array.from({ length: bots }, (_, bot) => {
    const faulty = turns.map((tick) => tick[bot]).filter((turn) => turn?.error);
    const fatal = faulty.find((turn) => turn?.actions.includes(DISQUALIFY));
    const error = (fatal ?? faulty[0])?.error;
    return error ? [{ tank: players + bot, error, isFatal: fatal !== undefined }] : [];
  }).flat();
}

/** Null where the bot's error already explains the loss. */
export function lossReasonOf(
  setup: ArenaSetup,
  { tick }: ArenaDetails,
  turns: TurnHistory,
): LossReason | null {
  const [failure] = botFailuresOf(setup, turns.slice(0, tick));
  const isIdle = turns.every(([pupil]) => !pupil?.actions.length);
  if (failure?.tank === 0 && (failure.isFatal || isIdle)) return null;
  if (isIdle) return "idle";
  const { kind } = setup.map.goal;
  return kind === "survive" ? "destroyed" : kind === "lead" ? "beaten" : "late";
}

/** Whether the lesson's bot has had no action and no error for long enough to need a hint. */
export function isStandingIdle(turns: TurnHistory): boolean {
  return (
    turns.length >= IDLE_TICKS && turns.every(([pupil]) => !pupil?.actions.length && !pupil?.error)
  );
}
