/** A source open in CodeMirror, with its error and undo state as observables. */

import { historyField, redoDepth, undoDepth } from "@codemirror/commands";
import { forceLinting } from "@codemirror/lint";
import { EditorState, type Extension, Transaction } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { Observable } from "../../../../../main/observable.ts";
import type { BotError } from "../../../model/bots/bot-runner.ts";
import { markErrors, syntaxErrorOf } from "./error-marks.ts";
import { editingExtensions } from "./extensions.ts";
import { sizeLimit } from "./size-limit.ts";
import { replaceAll } from "./typing.ts";

const KEPT_FIELDS = { history: historyField };

/** By file id, so that the cursor and the undo history survive a run. */
const savedStates = new Map<string, { doc: string }>();

interface DraftOptions {
  id: string;
  source: string;
  onEdit(source: string): void;
  onRun(): void;
}

export class Draft {
  readonly view: EditorView;
  readonly error = new Observable<BotError | null>(null);
  /** How large the latest edit would have made the code, if it was refused for that. */
  readonly refusedBytes = new Observable<number | null>(null);
  readonly canUndo = new Observable(false);
  readonly canRedo = new Observable(false);

  constructor(private readonly config: DraftOptions) {
    const extensions = this.extensions();
    const earlier = savedStates.get(config.id);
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
    const error = await syntaxErrorOf(this.source);
    if (error) this.error.set(error);
    return error;
  }

  /** Applies another tab's edit as an undoable step, without saving it again. */
  adopt(source: string): void {
    replaceAll(this.view, source, [Transaction.remote.of(true)]);
  }

  close(): void {
    savedStates.set(this.config.id, this.view.state.toJSON(KEPT_FIELDS));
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
      editingExtensions(),
      markErrors((error) => this.error.set(error)),
      sizeLimit((bytes) => this.refusedBytes.set(bytes)),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (!docChanged) return;
        const isAdopted = transactions.every((edit) => edit.annotation(Transaction.remote));
        if (!isAdopted) this.config.onEdit(state.doc.toString());
        this.refusedBytes.set(null);
        this.error.set(null);
        this.countSteps(state);
      }),
    ];
  }

  private countSteps(state: EditorState): void {
    this.canUndo.set(undoDepth(state) > 0);
    this.canRedo.set(redoDepth(state) > 0);
  }
}
