/**
 * Tells the other tabs of each change to a map. An editor stores its whole map after every stroke,
 * so one that had not heard of a change would undo it.
 */

import type { SavedMap } from "../model/editing/own-map.ts";
import type { MapDraft } from "../model/map/draft.ts";

export interface MapChange {
  readonly before: MapDraft;
  readonly after: SavedMap;
}

const channel = new BroadcastChannel("pocket-arcade.maps");

export function announceChange(change: MapChange): void {
  channel.postMessage(change);
}

export function onChangeElsewhere(listener: (change: MapChange) => void): void {
  channel.addEventListener("message", ({ data }) => listener(data));
}
