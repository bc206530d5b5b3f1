/**
 * Autosaves the map in the editor, and keeps it in step with other tabs. Storage turns an edit that
 * conflicts with another tab's into a copy, which is merged back here.
 */

import { Observable } from "../../../main/observable.ts";
import { newId } from "../../../main/storage/new-id.ts";
import { storageError } from "../../../main/storage/storage-error.ts";
import {
  autosaveUserFile,
  deleteUserFile,
  refreshUserFiles,
  renameUserFile,
} from "../../../main/storage/user-files.ts";
import type { DraftChange } from "../model/editing/merge.ts";
import { type SavedMap, toUserFile } from "../model/editing/own-map.ts";
import type { MapDraft } from "../model/map/draft.ts";
import { mapsIn } from "./my-maps.ts";

export class MapSync {
  readonly isDeleted = new Observable(false);
  /** The last version seen in storage: the common ancestor in a merge. */
  private base: MapDraft;
  private copyId = newId();
  private saves = 0;

  /** `text` is the map exactly as stored, since storage compares texts to detect a conflict. */
  constructor(
    public map: SavedMap,
    private text: string,
  ) {
    this.base = map.draft;
  }

  save(draft: MapDraft): void {
    const { map, text } = this;
    const file = { ...toUserFile({ ...map, draft }), id: map.id };
    const copy = { id: this.copyId, kind: file.kind, name: file.name };
    autosaveUserFile(file, { text, copy, isMadeOnEdit: false });
    if (draft.name !== map.draft.name) void renameUserFile(file.id, file.name);
    this.map = { ...map, draft };
    this.text = file.text;
    this.saves++;
  }

  /** `merge` applies another tab's change to the editor, and returns the resulting draft. */
  async catchUp(merge: (change: DraftChange) => MapDraft): Promise<void> {
    const { saves } = this;
    const files = await refreshUserFiles();
    // An edit was made meanwhile, and storing it will call this again.
    if (this.saves !== saves) return;
    const stored = files.find(({ id }) => id === this.map.id);
    this.isDeleted.set(!stored && storageError.value !== "unwritable");
    const [map] = mapsIn(stored ? [stored] : []);
    if (!stored || !map) return;

    const copy = files.find(({ id }) => id === this.copyId);
    // A copy that the player has changed since is left alone.
    const isConflict = copy?.text === this.text;
    const before = isConflict ? this.base : this.map.draft;
    this.map = map;
    this.text = stored.text;
    this.base = map.draft;
    if (copy) this.copyId = newId();
    const merged = merge({ before, after: map.draft });
    if (!isConflict) return;
    this.save(merged);
    await deleteUserFile(copy.id);
  }
}
