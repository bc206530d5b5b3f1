/** The editing state of one map. It outlives the page, so undo history survives a test round. */

import { Observable } from "../../../main/observable.ts";
import { autosaveUserFile } from "../../../main/storage/user-files.ts";
import { type History, record, redo, startHistory, undo } from "../model/editing/history.ts";
import { applyChange, rebaseHistory } from "../model/editing/merge.ts";
import { isSameDraft, type SavedMap, toUserFile } from "../model/editing/own-map.ts";
import type { QuarterPosition } from "../model/editing/quarter-positions.ts";
import { beginStroke, extendStroke, type Pen, type Stroke } from "../model/editing/stroke.ts";
import type { MapDraft } from "../model/map/draft.ts";
import { findMap } from "./my-maps.ts";
import { announceChange, type MapChange, onChangeElsewhere } from "./other-tabs.ts";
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
  readonly cursor = new Observable<QuarterPosition | null>(null);
  private stroke: Stroke | null = null;
  /** Whether the last change from another tab had to be merged with this one's, and stored again. */
  private hasMerged = false;

  constructor(private map: SavedMap) {
    this.history = new Observable(startHistory(map.draft));
    this.draft = new Observable(map.draft);
    this.view = new View(this.draft);
  }

  get id(): string {
    return this.map.id;
  }

  choose(tools: Partial<Tools>): void {
    this.tools.set({ ...this.tools.value, pans: false, ...tools });
  }

  point(spot: QuarterPosition | null): void {
    if (`${spot}` !== `${this.cursor.value}`) this.cursor.set(spot);
  }

  begin(spot: QuarterPosition, erases = false): void {
    this.finish();
    const pen: Pen = erases ? { ...this.tools.value, brush: "erase" } : this.tools.value;
    this.show(beginStroke(this.history.value.present, pen, spot));
  }

  extend(spot: QuarterPosition): void {
    if (this.stroke && `${spot}` !== `${this.stroke.last}`) {
      this.show(extendStroke(this.stroke, spot));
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

  /** Takes in what was stored unannounced, such as by a backup or by My maps in this tab. */
  async catchUp(): Promise<void> {
    const before = this.history.value.present;
    const after = await findMap(this.id);
    if (this.history.value.present === before) this.takeIn({ before, after });
  }

  /** Adds a change that was made elsewhere. It is no step here, so Undo leaves it alone. */
  takeIn({ before, after }: MapChange): void {
    this.map = after;
    if (isSameDraft(before, after.draft)) return;
    this.history.set(rebaseHistory(this.history.value, { before, after: after.draft }));
    this.show(this.stroke);
    // Edits that crossed are in neither tab's save, and a merged save may hide the other's next.
    const isMerged = !isSameDraft(this.history.value.present, after.draft);
    if (isMerged || this.hasMerged) this.save(this.history.value.present);
    this.hasMerged = isMerged;
  }

  private moveTo(history: History): void {
    const before = this.history.value.present;
    if (history.present !== before) {
      this.save(history.present);
      announceChange({ before, after: { ...this.map, draft: history.present } });
    }
    this.history.set(history);
    this.show(null);
  }

  private save(draft: MapDraft): void {
    autosaveUserFile({ ...toUserFile({ ...this.map, draft }), id: this.id });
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

onChangeElsewhere((change) => {
  if (change.after.id === latest?.id) latest.takeIn(change);
});

export async function openEditor(id: string | undefined): Promise<Editor> {
  if (latest && latest.id === id) await latest.catchUp();
  else latest = new Editor(await findMap(id));
  return latest;
}
