import "./workbench.css";
import type { ComponentChildren } from "preact";
import { appText } from "../../../../../shared/text/catalogue.ts";
import { Button } from "../../../../../ui/parts/button.tsx";
import { goUp } from "../../../../../ui/routing/router.ts";
import { workshopText } from "../../../text/index.ts";
import { BotName } from "../../bot-name.tsx";
import { LoadingBots } from "../../loading-bots.tsx";
import { CodePane } from "./code-pane.tsx";
import { ConflictDialog } from "./conflict-dialog.tsx";
import { Reference } from "./reference.tsx";
import { typeText } from "./typing.ts";
import type { CodeEditor, Pane } from "./use-draft.ts";
import { useVisibleArea } from "./use-visible-area.ts";

const PANES: readonly Pane[] = ["about", "code", "reference"];

interface WorkbenchProps {
  editor: CodeEditor;
  title: string;
  /** On the button that runs the code. */
  action: string;
  /** A line above the code, on what a run will try. */
  reminder: ComponentChildren;
  /** The name of the pane that the children fill. */
  about: string;
  children: ComponentChildren;
}

export function Workbench({ editor, title, action, reminder, about, children }: WorkbenchProps) {
  const words = workshopText.editor;
  const { draft, pane, show } = editor;
  const { view } = draft;
  const area = useVisibleArea();
  const names = { about, code: words.code, reference: words.reference };

  const insert = (code: string) => {
    typeText(view, code);
    show("code");
  };

  return (
    <main
      class={`workbench ${area ? "above-keyboard" : ""}`}
      style={area && { top: `${area.top}px`, height: `${area.height}px` }}
    >
      <div data-pane={pane}>
        <header class="workbench-header">
          <Button first icon="back" label={appText.back} onPress={() => goUp()} />
          <h1>
            <BotName name={title} />
          </h1>
          <Button look="primary" icon="play" onPress={editor.run}>
            {action}
          </Button>
        </header>
        <fieldset class="choice panes" aria-label={words.views}>
          <div class="row">
            {PANES.map((one) => (
              <Button key={one} look={`to-${one}`} pressed={one === pane} onPress={() => show(one)}>
                {names[one]}
              </Button>
            ))}
          </div>
        </fieldset>
        <div class="pane pane-about">{children}</div>
        <div class="pane pane-reference">
          <Reference onInsert={insert} />
        </div>
        <div class="pane-code">
          <button type="button" class="reminder" onClick={() => show("about")}>
            {reminder}
          </button>
          <CodePane draft={draft} />
        </div>
        {editor.isStarting && <LoadingBots />}
      </div>
      <ConflictDialog editor={editor} />
    </main>
  );
}
