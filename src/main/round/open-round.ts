/** The ways into a round. */

import type { GameId } from "../../games/registry.ts";
import type { RoundTerms } from "../../shared/formats/replay.ts";
import type { SavedRound } from "../../shared/formats/saved-round.ts";
import { newId } from "../storage/new-id.ts";
import { bringBack, findRound } from "../storage/rounds.ts";
import { InputLog } from "./input-log.ts";
import { LiveRound } from "./live-round.ts";
import { Projector } from "./projector.ts";
import { recoverJournals } from "./recover.ts";
import { RoundSaver } from "./round-saver.ts";
import { carriesState, lookSlot, type RoundDetails } from "./store-save.ts";

/** With every move that has been made in it, in any tab. */
export async function loadRound(game: GameId, id?: string): Promise<SavedRound | undefined> {
  if (id === undefined) return undefined;
  await recoverJournals();
  const round = await findRound(id);
  return round?.replay.game === game ? round : undefined;
}

/** Without a slot of its own, a round that carries nothing in starts as a look. */
export async function startRound(
  game: GameId,
  terms: RoundTerms,
  details: Omit<RoundDetails, "id">,
): Promise<LiveRound> {
  const log = new InputLog(terms);
  const projector = await Projector.open(game, { kind: "start", terms }, { ...details, log });
  const { status } = await projector.save();
  const slot = details.slot ?? (carriesState(status) ? undefined : lookSlot(terms));
  const saver = new RoundSaver(projector, log, { ...details, id: newId(), slot });
  return new LiveRound(projector, saver, "playing");
}

/**
 * A finished round opens on its result. One that has not begun starts as a new round would. One
 * that was put away waits under Continue again.
 */
export async function resumeRound(game: GameId, saved: SavedRound): Promise<LiveRound> {
  const { replay, shortcut, sources } = saved;
  const state = shortcut?.build === SIMULATION_BUILD ? shortcut.data : undefined;
  const log = new InputLog(replay, replay);
  const order = { kind: "resume", replay, shortcut: state } as const;
  const projector = await Projector.open(game, order, { sources, log });
  const saver = new RoundSaver(projector, log, saved, saved);
  const { result } = projector.frame.value;
  if (result) return new LiveRound(projector, saver, { result, saved });
  if (saved.shelf === "played") await bringBack(saved);
  return new LiveRound(projector, saver, replay.ticks === 0 ? "playing" : "paused");
}
