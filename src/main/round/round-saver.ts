/** Saves one live round, as it goes and when it ends. */

import { MAX_TICKS } from "../../shared/formats/replay.ts";
import type { SavedRound } from "../../shared/formats/saved-round.ts";
import { Observable } from "../observable.ts";
import type { Save } from "../simulation/api.ts";
import { removeJournal, writeJournal } from "../storage/journals.ts";
import { newId } from "../storage/new-id.ts";
import { storageError } from "../storage/storage-error.ts";
import type { InputRecorder } from "./input-recorder.ts";
import { type RoundDetails, storeSave } from "./store-save.ts";

export class RoundSaver {
  /** Changes when another tab has saved different input for the round, forcing a branch. */
  readonly storedId: Observable<string | undefined>;
  private readonly writer = newId();
  /** The most recently started save, and its input length. */
  private latest?: { ticks: number; stored: Promise<SavedRound> };
  private storedTicks = -1;
  private journalTicks = -1;

  /** `stored` is the save from which the round was resumed. */
  constructor(
    private readonly source: { save(): Promise<Save> },
    private readonly recorder: InputRecorder,
    readonly details: RoundDetails,
    stored?: SavedRound,
  ) {
    this.storedId = new Observable(stored?.id);
    if (!stored) return;
    this.storedTicks = recorder.ticks;
    this.latest = { ticks: recorder.ticks, stored: Promise.resolve(stored) };
  }

  get id(): string {
    return this.storedId.value ?? this.details.id;
  }

  /** Writes nothing unless the round has moved on. Rejects if the worker has failed. */
  save(): Promise<SavedRound> {
    const { ticks } = this.recorder;
    if (this.latest?.ticks !== ticks) this.latest = { ticks, stored: this.store(ticks) };
    return this.latest.stored;
  }

  /** Synchronous, so it survives the page closing right afterwards. */
  writeJournal(): void {
    const { id, writer, recorder } = this;
    if (
      recorder.ticks <= Math.max(this.storedTicks, this.journalTicks) ||
      recorder.ticks > MAX_TICKS
    )
      return;
    this.journalTicks = recorder.ticks;
    writeJournal({ id, writer, ...recorder.write() });
  }

  private async store(ticks: number): Promise<SavedRound> {
    const save = await this.source.save();
    const stored = await storeSave({ ...this.details, id: this.id }, save, this.writer);
    this.storedId.set(stored.id);
    if (storageError.value !== "unwritable") {
      this.storedTicks = Math.max(this.storedTicks, ticks);
      if (this.journalTicks >= 0 && ticks >= this.journalTicks) removeJournal(this.writer);
    }
    return stored;
  }
}
