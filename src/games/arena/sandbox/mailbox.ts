/**
 * A region of a bot's memory that the host reads and writes directly, so entities and commands need
 * no serialising. The bot can write to it, so only three validated cells are read back.
 */

import { type ActionList, DIRECTION_NAMES } from "../../../shared/actions.ts";
import { ARENA_ENTITIES, type ArenaEntity, FIRE, NITRO } from "../model/snapshot.ts";

export const SLOTS = { rowsEnd: 0, direction: 1, fire: 2, nitro: 3 } as const;
const HEAD = Object.keys(SLOTS).length;
/** In bytes. */
export const ROWS_AT = HEAD * Int32Array.BYTES_PER_ELEMENT;

export const ROW_LENGTH = ARENA_ENTITIES.pack([{} as ArenaEntity]).length;
/** Unpacking the row 0, 1, 2… maps each field to its column index. */
export const COLUMNS = ARENA_ENTITIES.unpack(
  Int32Array.from({ length: ROW_LENGTH }, (_, column) => column),
)[0] as ArenaEntity;

/** Ten tanks that never stop firing keep about thirty rows filled. */
const MOST_ROWS = 512;
export const MAILBOX_CELLS = HEAD + MOST_ROWS * ROW_LENGTH;

export class Mailbox {
  constructor(private readonly cells: Int32Array) {}

  deliver(entities: Int32Array): void {
    const most = MAILBOX_CELLS - HEAD;
    const rows = entities.length > most ? entities.subarray(0, most) : entities;
    this.cells.set(rows, HEAD);
    this.cells[SLOTS.rowsEnd] = rows.length;
    this.cells[SLOTS.direction] = -1;
    this.cells[SLOTS.fire] = 0;
    this.cells[SLOTS.nitro] = 0;
  }

  collect(): ActionList {
    const direction = DIRECTION_NAMES[this.cells[SLOTS.direction] ?? -1];
    const actions: string[] = direction ? [direction] : [];
    if (this.cells[SLOTS.fire]) actions.push(FIRE);
    if (this.cells[SLOTS.nitro]) actions.push(NITRO);
    return actions;
  }
}
