/** Tells the name tags, which are in the DOM, where the view has just drawn each robot. */

import { Observable } from "../../../main/observable.ts";
import type { BaseSetup } from "../../../shared/round.ts";
import type { Robot } from "./playback.ts";

const channels = new WeakMap<BaseSetup, Observable<readonly Robot[]>>();

/** A match's view and its screen share the one setup object, so that is how they meet. */
export function sightingsOf(setup: BaseSetup): Observable<readonly Robot[]> {
  const channel = channels.get(setup) ?? new Observable<readonly Robot[]>([]);
  channels.set(setup, channel);
  return channel;
}
