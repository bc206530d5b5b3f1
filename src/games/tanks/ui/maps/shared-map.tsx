/** Where a link to a map leads. The map joins My maps only if the player says so. */

import { useMemo } from "preact/hooks";
import { library } from "../../../../main/storage/library.ts";
import { newId } from "../../../../main/storage/new-id.ts";
import type { PageProps } from "../../../../ui/game-kit.ts";
import { useObservable } from "../../../../ui/hooks/use-observable.ts";
import { useTask } from "../../../../ui/hooks/use-task.ts";
import { Button } from "../../../../ui/parts/button.tsx";
import { Pending } from "../../../../ui/parts/failure.tsx";
import { Page } from "../../../../ui/parts/page.tsx";
import { goUp } from "../../../../ui/routing/router.ts";
import { importMap, mapsIn, readMapData } from "../../editor/my-maps.ts";
import { findSameMap } from "../../model/editing/plan-import.ts";
import type { MapDraft } from "../../model/map/draft.ts";
import { mapMakerText } from "../../text/index.ts";
import { playMap } from "./map-addresses.ts";
import { nameOf } from "./map-card.tsx";
import { MapSheet } from "./map-sheet.tsx";
import { MY_MAPS } from "./pending-files.ts";

export function SharedMap({ query: { data = "" } }: PageProps) {
  const { value: draft, cause } = useTask(async () => readMapData(data));
  if (!draft) return <Pending cause={cause} />;
  return (
    <Page title={mapMakerText.shared.title}>
      <div class="shared-map">
        <h2>
          <bdi>{nameOf(draft)}</bdi>
        </h2>
        <MapSheet draft={draft} onPlay={() => playMap({ data })}>
          <KeepButton draft={draft} />
        </MapSheet>
      </div>
    </Page>
  );
}

function KeepButton({ draft }: { draft: MapDraft }) {
  const words = mapMakerText.shared;
  const { userFiles } = useObservable(library);
  // A stable id, so that a double tap saves one map.
  const id = useMemo(newId, []);
  const isKept = useMemo(
    () => findSameMap(mapsIn(userFiles), draft) !== undefined,
    [userFiles, draft],
  );
  return (
    <Button
      look={isKept ? "resume" : ""}
      icon={isKept ? "check" : "plus"}
      onPress={() => (isKept ? goUp(MY_MAPS) : importMap(draft, id))}
    >
      {isKept ? words.kept : words.keep}
    </Button>
  );
}
