/** One map that is being edited. It outlives its screen, so a test round leaves it as it was. */

import {
  type History,
  record,
  redo,
  startHistory,
  undo,
} from "../../shared/games/tanks/editing/history.ts";
import { digestOf, type KeptMap, toWork } from "../../shared/games/tanks/editing/own-map.ts";
import type { Spot } from "../../shared/games/tanks/editing/spots.ts";
import {
  beginStroke,
  extendStroke,
  type Pen,
  type Stroke,
} from "../../shared/games/tanks/editing/stroke.ts";
import type { MapDraft } from "../../shared/games/tanks/map/draft.ts";
import { Observable } from "../observable.ts";
import { autosaveWork } from "../storage/works.ts";
import { findMap } from "./my-maps.ts";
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
  readonly cursor = new Observable<Spot | null>(null);
  private stroke: Stroke | null = null;

  constructor(private map: KeptMap) {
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

  point(spot: Spot | null): void {
    if (`${spot}` !== `${this.cursor.value}`) this.cursor.set(spot);
  }

  begin(spot: Spot, erases = false): void {
    this.finish();
    const pen: Pen = erases ? { ...this.tools.value, brush: "erase" } : this.tools.value;
    this.show(beginStroke(this.history.value.present, pen, spot));
  }

  extend(spot: Spot): void {
    if (this.stroke && `${spot}` !== `${this.stroke.last}`) {
      this.show(extendStroke(this.stroke, spot));
    }
  }

  finish(): void {
    if (this.stroke) this.change(this.stroke.after);
  }

  cancel(): void {
    this.show(null);
  }

  change(draft: MapDraft, subject?: string): void {
    this.moveTo(record(this.history.value, draft, subject));
  }

  /** The next change is a step of its own, whatever its subject. */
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

  /** Takes in what an import or another tab has stored, as a step that can be undone. */
  async catchUp(): Promise<void> {
    const before = this.history.value;
    const stored = await findMap(this.id);
    if (this.history.value !== before || this.stroke) return;
    this.map = stored;
    if (digestOf(stored.draft) === digestOf(before.present)) return;
    this.history.set(record(before, stored.draft));
    this.show(null);
  }

  private moveTo(history: History): void {
    if (history.present !== this.history.value.present) {
      autosaveWork({ ...toWork({ ...this.map, draft: history.present }), id: this.id });
    }
    this.history.set(history);
    this.show(null);
  }

  private show(stroke: Stroke | null): void {
    this.stroke = stroke;
    this.draft.set(stroke?.after ?? this.history.value.present);
  }
}

let latest: Editor | undefined;

export async function openEditor(id: string | undefined): Promise<Editor> {
  if (latest && latest.id === id) await latest.catchUp();
  else latest = new Editor(await findMap(id));
  return latest;
}
