import "./code.css";
import "./code-mirror.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useObservable } from "../../../../../ui/hooks/use-observable.ts";
import { Icon } from "../../../../../ui/parts/icon.tsx";
import { botText, workshopText } from "../../../text/index.ts";
import type { Draft } from "./draft.ts";
import { KeyRow } from "./key-row.tsx";
import { goToLine } from "./typing.ts";

const words = workshopText.editor;

/** The editor, what is wrong with its code, and the keys that go with it. */
export function CodePane({ draft }: { draft: Draft }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => host.current?.append(draft.view.dom), [draft]);
  return (
    <>
      <div class="code-mirror" ref={host} />
      <div class="code-status" role="status">
        <CliError draft={draft} />
      </div>
      <KeyRow draft={draft} />
    </>
  );
}

function CliError({ draft }: { draft: Draft }) {
  const fault = useObservable(draft.fault);
  const refusedBytes = useObservable(draft.refusedBytes);
  if (refusedBytes) {
    return (
      <p class="code-fault">
        <Icon name="warning" />
        {words.tooLarge(refusedBytes)}
      </p>
    );
  }
  if (!fault) return null;
  const { line, cause } = fault;
  const wasRun = cause !== "syntax" && cause !== "size";
  return (
    <button type="button" class="code-fault" onClick={() => line && goToLine(draft.view, line)}>
      <Icon name="warning" />
      <span>
        <b>{words.whereabouts(line, wasRun)}</b> {botText.error(fault)}
      </span>
    </button>
  );
}
