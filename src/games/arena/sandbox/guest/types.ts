/**
 * This folder's files run inside QuickJS. They are imported as raw text, so that no bundler can
 * change how many steps they take. Each is one function, and imports only these types.
 */

import type { DirectionName } from "../../../../shared/actions.ts";
import type { ArenaEntity, EntityType, Status } from "../../model/snapshot.ts";

export interface GuestConfig {
  /** The number of the bot's own tank. */
  self: number;
  names: readonly string[];
  seed: number;
  /** In units. */
  width: number;
  height: number;
  tankSize: number;
  /** The parts of a unit in which rows give lengths. */
  unit: number;
  directions: readonly DirectionName[];
  /** Where each value lies in an entity's row. */
  columns: ArenaEntity;
  rowLength: number;
  types: typeof EntityType;
  statuses: typeof Status;
  slots: { rowsEnd: number; direction: number; fire: number; nitro: number };
  longestText: number;
  /** Patterns for the names of an exported object's functions. */
  entryName: string;
  callbackName: string;
}

/** Integers shared by the host and the guest. Indexes are always in range. */
export interface Cells {
  // biome-ignore lint/suspicious/noExplicitAny: `number` would be read as possibly undefined.
  [index: number]: any;
}

/** The only host functions that the guest can call. */
export interface Host {
  /** Returns false once the log limit is reached. */
  print(text: string): boolean;
  loadUnderscore(): unknown;
}

export interface Player {
  id: number;
  [field: string]: unknown;
}

export interface BotFrame {
  players: Player[];
  enemy: Player | null;
  shells: object[];
  powerups: object[];
  map: object;
}

/** A bot may put anything at all on its tank. */
// biome-ignore lint/suspicious/noExplicitAny: see above.
export type Anything = any;
