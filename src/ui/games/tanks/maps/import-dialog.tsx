/** Imports the files that arrive, and says what became of each. */

import "./import-dialog.css";
import { useEffect, useRef, useState } from "preact/hooks";
import icons from "../../../../../generated/icons/editing.json";
import { type Imported, importMaps } from "../../../../main/maps/import-maps.ts";
import { addMap, saveMap } from "../../../../main/maps/my-maps.ts";
import { newId } from "../../../../main/storage/new-id.ts";
import type { Arrival } from "../../../../shared/games/tanks/editing/arrival.ts";
import type { KeptMap } from "../../../../shared/games/tanks/editing/own-map.ts";
import { tidyName } from "../../../../shared/games/tanks/map/settings.ts";
import { appText, mapMakerText } from "../../../../shared/text/catalogue.ts";
import { useObservable } from "../../../hooks/use-observable.ts";
import { useTask } from "../../../hooks/use-task.ts";
import { Button, focusFirst } from "../../../parts/button.tsx";
import { Dialog } from "../../../parts/dialog.tsx";
import { Icon } from "../../../parts/icon.tsx";
import { Warning } from "../../../parts/trouble.tsx";
import { arrivingFiles } from "./arriving-files.ts";
import { editMap, playMap } from "./map-addresses.ts";
import { nameOf } from "./map-card.tsx";
import { MapPicture } from "./map-picture.tsx";

const words = mapMakerText.importing;

export function Importing() {
  const arriving = useObservable(arrivingFiles);
  const [batch, setBatch] = useState({ number: 0, files: [] as readonly File[] });
  const show = (files: readonly File[]) => setBatch({ number: batch.number + 1, files });
  useEffect(() => {
    if (arriving.length === 0) return;
    arrivingFiles.set([]);
    show(arriving);
  }, [arriving]);
  if (batch.files.length === 0) return null;
  return <ImportDialog key={batch.number} files={batch.files} onClose={() => show([])} />;
}

function ImportDialog({ files, onClose }: { files: readonly File[]; onClose(): void }) {
  const { value: imported, cause } = useTask(() => importMaps(files));
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => focusFirst(list.current), [imported]);
  const refusedFirst = imported?.toSorted((a, b) => Number(!!a.arrival) - Number(!!b.arrival));
  return (
    <Dialog title={words.title} look="importing" hasCloseButton onClose={onClose}>
      {!imported && !cause && <small role="status">{words.reading}</small>}
      <Warning cause={cause ?? null} />
      <ul ref={list} class="stack">
        {refusedFirst?.map((one, index) => (
          <li key={index}>
            {one.arrival ? <Arrived file={one.file} {...one.arrival} /> : <Refused {...one} />}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

function Arrived({ file, outcome, map, earlier }: Arrival & { file: string }) {
  const [keptBoth, setKeptBoth] = useState(false);
  function keepBoth({ id, draft }: KeptMap): void {
    const name = tidyName(mapMakerText.earlierName(nameOf(draft)));
    void saveMap({ id, draft: { ...draft, name } });
    setKeptBoth(true);
  }
  return (
    <div class="arrived">
      <MapPicture draft={map.draft} />
      <p>
        <strong dir="auto">{nameOf(map.draft)}</strong>
        <small dir="auto">{file}</small>
        <small class="outcome">{keptBoth ? words.keptBoth : words.outcomes[outcome]}</small>
      </p>
      <Button
        first
        look="primary"
        icon="play"
        label={appText.play}
        onPress={() => playMap({ map: map.id })}
      />
      {outcome === "updated" && earlier && !keptBoth && (
        <Button icon={icons.copy} onPress={() => keepBoth(earlier)}>
          {words.keepBoth}
        </Button>
      )}
    </div>
  );
}

function Refused({ file, problems, draft }: Imported) {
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
            <li key={index}>{words.fileProblem(problem)}</li>
          ))}
        </ul>
        {draft && (
          <Button icon="pencil" onPress={async () => editMap((await addMap(draft, id)).id)}>
            {words.mend}
          </Button>
        )}
      </div>
    </div>
  );
}
