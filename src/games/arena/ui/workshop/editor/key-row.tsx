/** Undo, redo, and the symbols that a phone's keyboard hides on its other pages. */

import "./key-row.css";
import { cursorCharLeft, cursorCharRight, redo, undo } from "@codemirror/commands";
import type { EditorView } from "@codemirror/view";
import type { ComponentChildren } from "preact";
import icons from "../../../../../../generated/icons/editing.json";
import { usesTouch } from "../../../../../main/input/device.ts";
import { useObservable } from "../../../../../ui/hooks/use-observable.ts";
import { Button } from "../../../../../ui/parts/button.tsx";
import { Icon } from "../../../../../ui/parts/icon.tsx";
import { workshopText } from "../../../text/index.ts";
import type { Draft } from "./draft.ts";
import { typeText } from "./typing.ts";

/** In pairs, which stand one above the other where there is room for two rows. */
const COMMON = "this. ; ( ) { } . =".split(" ");
const RARER = '< > ! " + - && || [ ] , : * / ? % _'.split(" ");

export function KeyRow({ draft }: { draft: Draft }) {
  const words = workshopText.editor;
  const { view } = draft;
  const symbol = (text: string) => (
    <Key key={text} view={view} act={() => typeText(view, text)}>
      {text}
    </Key>
  );
  return (
    // Pressing would take the focus from the code, and the on-screen keyboard would go with it.
    <div class="key-row" onMouseDownCapture={(event) => event.preventDefault()}>
      {useObservable(usesTouch) ? (
        <fieldset class="symbol-keys" aria-label={words.symbols}>
          {COMMON.map(symbol)}
          <Key view={view} act={cursorCharLeft} label={words.cursorLeft}>
            <Icon name="left" />
          </Key>
          <Key view={view} act={cursorCharRight} label={words.cursorRight}>
            <Icon name="right" />
          </Key>
          {RARER.map(symbol)}
        </fieldset>
      ) : (
        <small>{words.shortcuts}</small>
      )}
      <div class="undo-keys">
        <Button
          icon={icons.undo}
          label={words.undo}
          look={useObservable(draft.canUndo) ? "" : "idle"}
          onPress={() => undo(view)}
        />
        <Button
          icon={icons.redo}
          label={words.redo}
          look={useObservable(draft.canRedo) ? "" : "idle"}
          onPress={() => redo(view)}
        />
      </div>
    </div>
  );
}

interface KeyProps {
  view: EditorView;
  act(view: EditorView): void;
  label?: string;
  children: ComponentChildren;
}

function Key({ view, act, label, children }: KeyProps) {
  const press = () => {
    view.focus();
    act(view);
  };
  return (
    <button type="button" class="button" tabIndex={-1} aria-label={label} onClick={press}>
      {children}
    </button>
  );
}
