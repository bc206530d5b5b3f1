import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type UserFileEdit, watchUserFiles } from "../../../../../main/storage/user-files.ts";
import { go, visit } from "../../../../../ui/routing/router.ts";
import { CodeSync } from "./code-sync.ts";
import { Draft } from "./draft.ts";
import { goToLine } from "./typing.ts";

export type Pane = "about" | "code" | "reference";

export interface CodeEditor {
  draft: Draft;
  sync: CodeSync;
  /** The visible pane, on screens too small for two. */
  pane: Pane;
  show(pane: Pane): void;
  /** While a run waits for the sandbox, which may still be downloading. */
  isStarting: boolean;
  /** Code that cannot compile is not run: the cursor goes to its error instead. */
  run(): Promise<void>;
}

/** Opens a user file's code and saves every edit. `runAddress` is the round that tests it. */
export function useDraft(userFile: UserFileEdit, runAddress: string, firstPane: Pane): CodeEditor {
  const address = useRef(runAddress);
  address.current = runAddress;
  const [sync] = useState(() => new CodeSync(userFile));
  sync.userFile = userFile;
  const [pane, show] = useState(firstPane);
  const [isStarting, setStarting] = useState(false);
  const [draft] = useState(() => {
    const onEdit = (text: string) => sync.save(text);
    return new Draft({ id: userFile.id, source: userFile.text, onEdit, onRun: run });
  });

  async function run(): Promise<void> {
    const here = visit.value;
    setStarting(true);
    const error = await draft.check();
    setStarting(false);
    if (visit.value !== here) return;
    if (!error) return go(address.current);
    show("code");
    requestAnimationFrame(() => error.line && goToLine(draft.view, error.line));
  }

  useLayoutEffect(() => {
    const stop = watchUserFiles(() => sync.catchUp(draft));
    return () => {
      stop();
      draft.close();
    };
  }, []);
  return { draft, sync, pane, show, isStarting, run };
}
