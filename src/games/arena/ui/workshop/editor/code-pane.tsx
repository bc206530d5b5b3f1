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

export function CodePane({ draft }: { draft: Draft }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => host.current?.append(draft.view.dom), [draft]);
  return (
    <>
      <div class="code-mirror" ref={host} />
      <div class="code-status" role="status">
        <ErrorBar draft={draft} />
      </div>
      <KeyRow draft={draft} />
    </>
  );
}

function ErrorBar({ draft }: { draft: Draft }) {
  const error = useObservable(draft.error);
  const refusedBytes = useObservable(draft.refusedBytes);
  if (refusedBytes) {
    return (
      <p class="code-error">
        <Icon name="warning" />
        {words.tooLarge(refusedBytes)}
      </p>
    );
  }
  if (!error) return null;
  const { line, cause } = error;
  const wasRun = cause !== "syntax" && cause !== "size";
  return (
    <button type="button" class="code-error" onClick={() => line && goToLine(draft.view, line)}>
      <Icon name="warning" />
      <span>
        <b>{words.errorPrefix(line, wasRun)}</b> {botText.error(error)}
      </span>
    </button>
  );
}
