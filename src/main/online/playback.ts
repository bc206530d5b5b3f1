/** Pause and speed, which any member may change and all must share. The latest change wins. */

import type { Playback } from "../../shared/online/room-messages.ts";

/** Bounds what a made-up revision can do: there is always a higher one. */
const MAX_LEAP = 1000;

export function initialPlayback(round: string | null): Playback {
  return { round, revision: 0, by: null, pausedBy: null, speed: 1 };
}

export function supersedes(heard: Playback, held: Playback): boolean {
  if (heard.round !== held.round || heard.revision > held.revision + MAX_LEAP) return false;
  if (heard.revision !== held.revision) return heard.revision > held.revision;
  return (heard.by ?? "") > (held.by ?? "");
}
