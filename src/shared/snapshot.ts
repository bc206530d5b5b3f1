/** What a player can see of a round, and the form in which it crosses from the worker. */

import type { ActionList } from "./actions.ts";
import type { GameEvent } from "./events.ts";
import type { RoundResult } from "./round.ts";

/** A grid that seldom changes. Its revision rises whenever it does. */
export interface Terrain<Cells = number[]> {
  revision: number;
  columns: number;
  rows: number;
  cells: Cells;
}

/** A typed array crosses from the worker as one block, where a plain one is read cell by cell. */
export type SentTerrain = Terrain<Int32Array>;

/** Either kind, for code that only reads it. */
export type AnyTerrain = Terrain<ArrayLike<number>>;

export function packTerrain(terrain: Terrain): SentTerrain {
  return { ...terrain, cells: Int32Array.from(terrain.cells) };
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
  terrain: SentTerrain | null;
  events: GameEvent[];
  result: RoundResult | null;
  /** After a rollback: the entities at the previous frame's tick, as they turn out to have been. */
  corrected?: Int32Array;
  /** Where an autopilot has a seat: every seat's list, for each tick that was played. */
  played?: (readonly ActionList[])[];
}
