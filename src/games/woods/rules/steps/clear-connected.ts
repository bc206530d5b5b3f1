import { footOf, neighboursOf } from "../../model/terrain.ts";
import { clearCells, type Events, type WoodsState } from "../state.ts";

/** Caps the one-shots of one tick. The nearest tiles get them. */
const MAX_EVENTS = 256;

/** Flood-fills connected tiles of the same kind with air. */
export function clearConnected(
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
    for (const next of neighboursOf(cell, columns)) {
      if (cells[next] === kind) joined.add(next);
    }
  }
  for (const cell of [...joined].slice(0, MAX_EVENTS)) {
    events.oneShot(sound, footOf(state.terrain, cell));
  }
  clearCells(state, [...joined]);
}
