/** Tells the name tags, which are in the DOM, where the view has just drawn each robot. */

import { Observable } from "../../../main/observable.ts";
import type { BaseSetup } from "../../../shared/round.ts";
import type { Robot } from "./playback.ts";

const channels = new WeakMap<BaseSetup, Observable<readonly Robot[]>>();

/** Keyed by the setup, the one object that a match's view and its screen share. */
export function drawnRobotsOf(setup: BaseSetup): Observable<readonly Robot[]> {
  const channel = channels.get(setup) ?? new Observable<readonly Robot[]>([]);
  channels.set(setup, channel);
  return channel;
}
