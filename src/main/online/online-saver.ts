/**
 * Stores the confirmed part of an online round. An unfinished round is stored with the computer in
 * the other devices' seats, so that it can go on alone. A finished one is the same on every device.
 */

import * as v from "valibot";
import type { Seat } from "../../shared/formats/replay.ts";
import type { SavedRound } from "../../shared/formats/saved-round.ts";
import { slotOfNewRound } from "../round/slots.ts";
import { storeSave } from "../round/store-save.ts";
import type { Save } from "../simulation/api.ts";
import { parseJson, withLocalStorage } from "../storage/local-storage.ts";
import { newId } from "../storage/new-id.ts";
import { addReceived, findRound, receivedRound } from "../storage/rounds.ts";
import type { CurrentRound } from "./room.ts";

const KEY = "pocket-arcade.room.save";

/** The latest online save. If it was continued alone, only its first `ticks` are the room's. */
const noteSchema = v.object({
  round: v.string(),
  stored: v.string(),
  ticks: v.number(),
});

function readNote() {
  const text = withLocalStorage((storage) => storage.getItem(KEY));
  const { success, output } = v.safeParse(noteSchema, parseJson(text ?? ""));
  return success ? output : undefined;
}

/** What this device had stored of the round before a reload. */
export async function findOnlineSave(round: string) {
  const note = readNote();
  const saved = note?.round === round ? await findRound(note.stored) : undefined;
  return note && saved && { saved, ticks: Math.min(note.ticks, saved.replay.ticks) };
}

export class OnlineSaver {
  private readonly writer = newId();
  private id: string;

  constructor(
    private readonly round: CurrentRound,
    private readonly localSeats: readonly number[],
    private readonly sources: string[] | undefined,
    earlier?: SavedRound,
  ) {
    this.id = earlier?.id ?? round.id;
  }

  /** A spectator keeps only the finished replay, which sets no record. */
  async store(save: Save): Promise<SavedRound> {
    const { replay, status, result } = save;
    const { round, sources, id } = this;
    if (this.localSeats.length === 0) {
      const watched = receivedRound(id, save);
      if (result) await addReceived(watched);
      return watched;
    }
    const seats = this.seatsAlone();
    const details = { id, sources, slot: slotOfNewRound(replay, status) };
    const kept = result ? save : { ...save, replay: { ...replay, seats } };
    const stored = await storeSave(details, kept, this.writer, { seats, isOnline: true });
    this.id = stored.id;
    const note = { round: round.id, stored: stored.id, ticks: replay.ticks };
    withLocalStorage((storage) => storage.setItem(KEY, JSON.stringify(note)));
    return stored;
  }

  private seatsAlone(): Seat[] {
    return this.round.config.seats.map((seat, index) =>
      this.localSeats.includes(index) ? seat : { name: "", computer: true },
    );
  }
}
