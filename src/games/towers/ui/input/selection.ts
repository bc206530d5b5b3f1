import type { Ability } from "../../model/kinds.ts";

export interface OpenChooser {
  cell: number;
  /** The choice that one more tap confirms. */
  picked: number | null;
  /** Puts choosers in order. */
  opened: number;
  /** The tier of the tower there when it opened: 0 for none, and -1 for an obstacle. */
  tier: number;
}

/** An ability that has been taken up, and is cast by the next tap or press. */
export interface Aim {
  ability: Ability;
  cell: number;
  /** One that was taken up by keys or a pad leaves taps to the other players. */
  isByCursor: boolean;
}

export type BarButton = "start" | "plan" | "speed" | "preview" | Ability;

/** What one player is pointing at. A chooser and an aim are never open together. */
export interface PlayerSelection {
  /** Null until this person uses keys or a pad. */
  cursor: number | null;
  /** Set while the cursor has left the map for the bar. */
  barButton: BarButton | null;
  chooser: OpenChooser | null;
  aim: Aim | null;
}
