import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { autosaveWork, findWork, type WorkEdit } from "../../../../../main/storage/works.ts";
import { go, visit } from "../../../../routing/router.ts";
import { Draft } from "./draft.ts";
import { goToLine, replaceAll } from "./typing.ts";

export type Pane = "about" | "code" | "reference";

export interface Desk {
  draft: Draft;
  /** The one in front, where there is no room for two. */
  pane: Pane;
  show(pane: Pane): void;
  /** While a run waits for the sandbox, which may still be downloading. */
  isStarting: boolean;
  /** Code that cannot compile is not run: the cursor goes to its error instead. */
  run(): Promise<void>;
}

/** Opens a work's code, and saves it at every edit. `runAddress` is of the round that tries it. */
export function useDraft(work: WorkEdit, runAddress: string, firstPane: Pane): Desk {
  const latest = useRef({ work, runAddress });
  latest.current = { work, runAddress };
  const [pane, show] = useState(firstPane);
  const [isStarting, setStarting] = useState(false);
  const [draft] = useState(() => {
    const onEdit = (text: string) => autosaveWork({ ...latest.current.work, text });
    return new Draft({ id: work.id, source: work.text, onEdit, onRun: run });
  });

  async function run(): Promise<void> {
    const here = visit.value;
    setStarting(true);
    const fault = await draft.check();
    setStarting(false);
    if (visit.value !== here) return;
    if (!fault) return go(latest.current.runAddress);
    show("code");
    requestAnimationFrame(() => fault.line && goToLine(draft.view, fault.line));
  }

  /** Another tab may have edited it meanwhile, and the next keystroke here would undo that. */
  async function catchUp(): Promise<void> {
    const before = draft.source;
    const stored = await findWork(work.kind, work.id);
    if (stored && stored.text !== before && draft.source === before) {
      replaceAll(draft.view, stored.text);
    }
  }

  useLayoutEffect(() => {
    addEventListener("focus", catchUp);
    return () => {
      removeEventListener("focus", catchUp);
      draft.close();
    };
  }, []);
  return { draft, pane, show, isStarting, run };
}
