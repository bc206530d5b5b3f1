import { footOf } from "../../model/terrain.ts";
import { clearCells, type Events, type WoodsState } from "../state.ts";

/** The nearest tiles, each of which gets a one-shot. It bounds the events of a tick. */
const MOST_SHOWN = 256;

/** Turns a tile to air, along with every tile of its kind that is joined to it. */
export function clearJoined(
  state: WoodsState,
  first: number,
  sound: "bramble" | "crumble",
  events: Events,
): void {
  const { cells, columns } = state.terrain;
  const kind = cells[first];
  if (!kind) return;
  const joined = new Set([first]);
  for (const cell of joined) {
    const column = cell % columns;
    const beside = [column > 0 ? cell - 1 : cell, column < columns - 1 ? cell + 1 : cell];
    for (const next of [...beside, cell - columns, cell + columns]) {
      if (cells[next] === kind) joined.add(next);
    }
  }
  for (const cell of [...joined].slice(0, MOST_SHOWN)) {
    events.oneShot(sound, footOf(state.terrain, cell));
  }
  clearCells(state, [...joined]);
}
