/** The editing state of one map. It outlives the page, so undo history survives a test round. */

import { Observable } from "../../../main/observable.ts";
import { type History, record, redo, startHistory, undo } from "../model/editing/history.ts";
import { applyChange, type DraftChange, rebaseHistory } from "../model/editing/merge.ts";
import { isSameDraft } from "../model/editing/own-map.ts";
import { beginStroke, extendStroke, type Pen, type Stroke } from "../model/editing/stroke.ts";
import type { Subcell } from "../model/editing/subcells.ts";
import type { MapDraft } from "../model/map/draft.ts";
import { MapSync } from "./map-sync.ts";
import { findMapFile, readMapFile } from "./my-maps.ts";
import { View } from "./view.ts";

export interface Tools extends Pen {
  /** Whether one finger moves the map instead of drawing on it. */
  pans: boolean;
}

export class Editor {
  readonly history: Observable<History>;
  /** With the stroke that is under way. */
  readonly draft: Observable<MapDraft>;
  readonly tools = new Observable<Tools>({
    brush: "brick",
    shape: "pencil",
    mirror: "off",
    pans: false,
  });
  readonly view: View;
  readonly cursor = new Observable<Subcell | null>(null);
  private stroke: Stroke | null = null;

  constructor(readonly sync: MapSync) {
    this.history = new Observable(startHistory(sync.map.draft));
    this.draft = new Observable(sync.map.draft);
    this.view = new View(this.draft);
  }

  choose(tools: Partial<Tools>): void {
    this.tools.set({ ...this.tools.value, pans: false, ...tools });
  }

  point(subcell: Subcell | null): void {
    if (`${subcell}` !== `${this.cursor.value}`) this.cursor.set(subcell);
  }

  begin(subcell: Subcell, erases = false): void {
    this.finish();
    const pen: Pen = erases ? { ...this.tools.value, brush: "erase" } : this.tools.value;
    this.show(beginStroke(this.history.value.present, pen, subcell));
  }

  extend(subcell: Subcell): void {
    if (this.stroke && `${subcell}` !== `${this.stroke.last}`) {
      this.show(extendStroke(this.stroke, subcell));
    }
  }

  finish(): void {
    if (this.stroke) this.change(this.withStroke(this.stroke));
  }

  cancel(): void {
    this.show(null);
  }

  change(draft: MapDraft, subject?: string): void {
    this.moveTo(record(this.history.value, draft, subject));
  }

  /** Starts a new undo step, even if the next change has the same subject. */
  endStep(): void {
    this.history.set({ ...this.history.value, subject: undefined });
  }

  undo(): void {
    this.finish();
    this.moveTo(undo(this.history.value));
  }

  redo(): void {
    this.finish();
    this.moveTo(redo(this.history.value));
  }

  catchUp(): Promise<void> {
    return this.sync.catchUp((change) => this.merge(change));
  }

  /** Another tab's change is applied to every step, so Undo leaves it alone. */
  private merge(change: DraftChange): MapDraft {
    if (!isSameDraft(change.before, change.after)) {
      this.history.set(rebaseHistory(this.history.value, change));
      this.show(this.stroke);
    }
    return this.history.value.present;
  }

  private moveTo(history: History): void {
    if (history.present !== this.history.value.present) this.sync.save(history.present);
    this.history.set(history);
    this.show(null);
  }

  /** The map may have changed elsewhere since the stroke began. If it was resized, the stroke is void. */
  private withStroke(stroke: Stroke): MapDraft {
    const { present } = this.history.value;
    const { before, after } = stroke;
    if (present === before) return after;
    const isResized = present.width !== before.width || present.height !== before.height;
    return isResized || after === before ? present : applyChange(present, stroke);
  }

  private show(stroke: Stroke | null): void {
    this.stroke = stroke;
    this.draft.set(stroke ? this.withStroke(stroke) : this.history.value.present);
  }
}

let latest: Editor | undefined;

export async function openEditor(id: string | undefined): Promise<Editor> {
  const file = await findMapFile(id);
  const map = readMapFile(file);
  if (latest?.sync.map.id === map.id && !latest.sync.isDeleted.value) await latest.catchUp();
  else latest = new Editor(new MapSync(map, file.text));
  return latest;
}
