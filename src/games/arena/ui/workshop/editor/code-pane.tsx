import "./code.css";
import "./code-mirror.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MAX_SOURCE_BYTES } from "../../../../../shared/round.ts";
import { useObservable } from "../../../../../ui/hooks/use-observable.ts";
import { Icon } from "../../../../../ui/parts/icon.tsx";
import { describeBotError } from "../../../text/bot-errors.ts";
import { workshopText } from "../../../text/index.ts";
import type { Draft } from "./draft.ts";
import { KeyRow } from "./key-row.tsx";
import { goToLine } from "./typing.ts";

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
  const words = workshopText.editor;
  const error = useObservable(draft.error);
  const refusedBytes = useObservable(draft.refusedBytes);
  if (refusedBytes) {
    return (
      <p class="code-error">
        <Icon name="warning" />
        {words.tooLarge({ size: Math.ceil(refusedBytes / 1000), limit: MAX_SOURCE_BYTES / 1000 })}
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
        <b>{errorHeading(line, wasRun)}</b> {describeBotError(error)}
      </span>
    </button>
  );
}

function errorHeading(line: number | undefined, wasRun: boolean): string {
  const { errorAt } = workshopText.editor;
  if (!line) return wasRun ? errorAt.lastRun : "";
  return (wasRun ? errorAt.lineOfLastRun : errorAt.line)({ line });
}
