/** What a player can see of a round, and the form in which it crosses from the worker. */

import type { ActionList } from "./actions.ts";
import type { GameEvent } from "./events.ts";
import type { RoundResult } from "./round.ts";

/** A grid that seldom changes. Its revision rises whenever it does. */
export interface Terrain {
  revision: number;
  columns: number;
  rows: number;
  cells: number[];
}

/** For a game whose ground never changes, so that its view takes it from the setup. */
export const NO_TERRAIN: Terrain = { revision: 0, columns: 0, rows: 0, cells: [] };

export interface Snapshot<Hud = unknown> {
  /** Whatever moves, as the rows of the game's entity table. */
  entities: Int32Array;
  hud: Hud;
  terrain: Terrain;
}

/** The worker's answer to each call: the latest snapshot and all that happened on the way. */
export interface Frame<Hud = unknown> extends Omit<Snapshot<Hud>, "terrain"> {
  tick: number;
  /** Null while it is as last sent. */
  terrain: Terrain | null;
  events: GameEvent[];
  result: RoundResult | null;
  /** After a rollback: the entities at the previous frame's tick, as they turn out to have been. */
  corrected?: Int32Array;
  /** Where an autopilot has a seat: every seat's list, for each tick that was played. */
  played?: (readonly ActionList[])[];
}
