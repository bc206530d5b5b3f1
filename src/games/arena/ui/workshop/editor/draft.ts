/** One piece of code, open in CodeMirror. The screens watch it and press its buttons. */

import { historyField, redoDepth, undoDepth } from "@codemirror/commands";
import { forceLinting } from "@codemirror/lint";
import { EditorState, type Extension, Transaction } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { Observable } from "../../../../../main/observable.ts";
import type { BotError } from "../../../model/bots/troupe.ts";
import { writing } from "./extensions.ts";
import { markFaults, syntaxErrorOf } from "./faults.ts";
import { sizeLimit } from "./size-limit.ts";
import { replaceAll } from "./typing.ts";

const KEPT_FIELDS = { history: historyField };

/** By work, so that the cursor and what can be undone are still there after a run. */
const putAside = new Map<string, { doc: string }>();

export interface DraftTerms {
  id: string;
  source: string;
  onEdit(source: string): void;
  onRun(): void;
}

export class Draft {
  readonly view: EditorView;
  readonly fault = new Observable<BotError | null>(null);
  /** How large the latest edit would have made the code, if it was refused for that. */
  readonly refusedBytes = new Observable<number | null>(null);
  readonly canUndo = new Observable(false);
  readonly canRedo = new Observable(false);

  constructor(private readonly config: DraftTerms) {
    const extensions = this.extensions();
    const earlier = putAside.get(config.id);
    const doc = EditorState.create().toText(config.source);
    const state =
      earlier?.doc === config.source
        ? EditorState.fromJSON(earlier, { extensions }, KEPT_FIELDS)
        : EditorState.create({ doc, extensions, selection: { anchor: doc.length } });
    const scrollTo = earlier && EditorView.scrollIntoView(state.selection.main, { y: "center" });
    this.view = new EditorView({ state, scrollTo });
    this.countSteps(state);
    forceLinting(this.view);
  }

  get source(): string {
    return this.view.state.doc.toString();
  }

  /** Looks for a syntax error now, and shows it. */
  async check(): Promise<BotError | null> {
    forceLinting(this.view);
    const fault = await syntaxErrorOf(this.source);
    if (fault) this.fault.set(fault);
    return fault;
  }

  /** Takes in what another tab has stored, as a step that can be undone. It is not saved again. */
  adopt(source: string): void {
    replaceAll(this.view, source, [Transaction.remote.of(true)]);
  }

  close(): void {
    putAside.set(this.config.id, this.view.state.toJSON(KEPT_FIELDS));
    this.view.destroy();
  }

  private extensions(): Extension {
    const run = () => {
      this.config.onRun();
      return true;
    };
    return [
      keymap.of([
        { key: "Mod-Enter", run },
        { key: "Ctrl-Enter", run },
      ]),
      writing,
      markFaults((fault) => this.fault.set(fault)),
      sizeLimit((bytes) => this.refusedBytes.set(bytes)),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (!docChanged) return;
        const isAdopted = transactions.every((edit) => edit.annotation(Transaction.remote));
        if (!isAdopted) this.config.onEdit(state.doc.toString());
        this.refusedBytes.set(null);
        this.fault.set(null);
        this.countSteps(state);
      }),
    ];
  }

  private countSteps(state: EditorState): void {
    this.canUndo.set(undoDepth(state) > 0);
    this.canRedo.set(redoDepth(state) > 0);
  }
}
