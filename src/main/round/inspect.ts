/** `window.arcade.inspect()`: a read-only view of the round, for tests and bug reports. */

import type { ActionList } from "../../shared/actions.ts";
import type { Outcome } from "../../shared/round.ts";
import type { Projector } from "./projector.ts";

export interface Inspection {
  game: string;
  tick: number;
  status: "playing" | "paused" | Outcome;
  actions: readonly ActionList[];
  state: unknown;
}

declare global {
  interface Window {
    arcade: { inspect(): Promise<Inspection | null> };
  }
}

let subject: { projector: Projector; isPlaying(): boolean } | null = null;

export function offerInspection(
  projector: Projector,
  isPlaying: () => boolean,
  signal: AbortSignal,
): void {
  subject = { projector, isPlaying };
  signal.addEventListener("abort", () => {
    if (subject?.projector === projector) subject = null;
  });
}

export async function inspect(): Promise<Inspection | null> {
  if (!subject) return null;
  const { projector, isPlaying } = subject;
  // A report is wanted most when the worker has failed.
  const lastSeen = { tick: projector.frame.value.tick, actions: [], state: null };
  const { tick, actions, state } = await projector.inspect().catch(() => lastSeen);
  const status = projector.frame.value.result?.outcome ?? (isPlaying() ? "playing" : "paused");
  // A pause lets go of everything.
  const held = status === "playing" ? actions : actions.map(() => []);
  return { game: projector.game, tick, status, actions: held, state };
}
