/** The HUD and the result of a contest. Its entities are those of any round. */

export type Phase = "countdown" | "fight" | "verdict";

export interface RivalHud {
  /** Bouts that the player's side has won. */
  wins: number;
  /** Hits that would destroy the tank, or 0 without one. */
  hits: number;
  tier: number;
}

export interface EagleHud {
  /** Hits that would destroy it. */
  hits: number;
  /** It has just been hit, and is safe for a moment. */
  isShielded: boolean;
}

export interface ContestHud {
  /** From 1. */
  bout: number;
  phase: Phase;
  /** Whole seconds: of the countdown, and then to the next ring, the forts' fall or the limit. */
  clock: number;
  /** How many rings of wall have landed. In teams, 1 once the forts have fallen. */
  rings: number;
  /** What the clock counts down to is near. */
  isWarning: boolean;
  /** During the verdict: the side that won the bout, or null for a draw. */
  winner: number | null;
  /** This verdict ends the match. */
  isOver: boolean;
  players: RivalHud[];
  /** By team. */
  eagles: EagleHud[];
}

export interface RivalTally {
  kills: number;
  deaths: number;
  eagleHits: number;
  bonuses: number;
}

export interface ContestDetails {
  /** The side that won each bout, or null for a draw. */
  bouts: (number | null)[];
  players: RivalTally[];
}
