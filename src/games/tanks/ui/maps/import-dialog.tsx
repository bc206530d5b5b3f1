/** Imports the files that arrive, and says what became of each. */

import "./import-dialog.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { newId } from "../../../../main/storage/new-id.ts";
import { useObservable } from "../../../../ui/hooks/use-observable.ts";
import { useTask } from "../../../../ui/hooks/use-task.ts";
import { Button, focusFirst } from "../../../../ui/parts/button.tsx";
import { Dialog } from "../../../../ui/parts/dialog.tsx";
import { Warning } from "../../../../ui/parts/failure.tsx";
import { Icon } from "../../../../ui/parts/icon.tsx";
import { type ImportResult, importMaps } from "../../editor/import-maps.ts";
import { importMap } from "../../editor/my-maps.ts";
import { mapMakerText } from "../../text/index.ts";
import { describeFileWarning, describeMapProblem } from "../../text/map-problems.ts";
import { ImportedMap } from "./imported-map.tsx";
import { editMap } from "./map-addresses.ts";
import { pendingFiles } from "./pending-files.ts";

export function Importing() {
  const pending = useObservable(pendingFiles);
  const [batch, setBatch] = useState({ number: 0, files: [] as readonly File[] });
  const show = (files: readonly File[]) => setBatch({ number: batch.number + 1, files });
  useEffect(() => {
    if (pending.length === 0) return;
    pendingFiles.set([]);
    show(pending);
  }, [pending]);
  if (batch.files.length === 0) return null;
  return <ImportDialog key={batch.number} files={batch.files} onClose={() => show([])} />;
}

function ImportDialog({ files, onClose }: { files: readonly File[]; onClose(): void }) {
  const words = mapMakerText.importing;
  const { value: imported, cause } = useTask(() => importMaps(files));
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => focusFirst(list.current), [imported]);
  const refusedFirst = imported?.toSorted((a, b) => Number(!!a.plan) - Number(!!b.plan));
  return (
    <Dialog title={words.title} look="importing" hasCloseButton onClose={onClose}>
      {!imported && !cause && <small role="status">{words.reading}</small>}
      <Warning cause={cause ?? null} />
      <ul ref={list} class="stack">
        {refusedFirst?.map((one, index) => (
          <li key={index}>
            {one.plan ? <ImportedMap {...one} plan={one.plan} /> : <Refused {...one} />}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

function Refused({ file, problems, warnings, draft }: ImportResult) {
  const words = mapMakerText.importing;
  const [id] = useState(newId);
  return (
    <div class="warning refused" role="alert">
      <Icon name="warning" />
      <div class="stack">
        <p>
          <strong dir="auto">{file}</strong>
          <small>{words.refused}</small>
        </p>
        <ul>
          {problems.map((problem, index) => (
            <li key={index}>{describeMapProblem(problem)}</li>
          ))}
          {warnings.map((warning, index) => (
            <li key={problems.length + index}>{describeFileWarning(warning)}</li>
          ))}
        </ul>
        {draft && (
          <Button
            icon="pencil"
            onPress={async () => editMap((await importMap(draft, id, file)).id)}
          >
            {words.mend}
          </Button>
        )}
      </div>
    </div>
  );
}
