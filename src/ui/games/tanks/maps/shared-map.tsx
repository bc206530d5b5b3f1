/** Where a link to a map leads. The map joins My maps only if the player says so. */

import { useMemo } from "preact/hooks";
import { keepMap, mapsAmong, readMapData } from "../../../../main/maps/my-maps.ts";
import { library } from "../../../../main/storage/library.ts";
import { newId } from "../../../../main/storage/new-id.ts";
import { findSameMap } from "../../../../shared/games/tanks/editing/arrival.ts";
import type { MapDraft } from "../../../../shared/games/tanks/map/draft.ts";
import { mapMakerText } from "../../../../shared/text/catalogue.ts";
import { useObservable } from "../../../hooks/use-observable.ts";
import { useTask } from "../../../hooks/use-task.ts";
import { Button } from "../../../parts/button.tsx";
import { Page } from "../../../parts/page.tsx";
import { Pending } from "../../../parts/trouble.tsx";
import { goUp } from "../../../routing/router.ts";
import type { PageProps } from "../../game-kit.ts";
import { MY_MAPS } from "./arriving-files.ts";
import { playMap } from "./map-addresses.ts";
import { nameOf } from "./map-card.tsx";
import { MapSheet } from "./map-sheet.tsx";

const words = mapMakerText.shared;

export function SharedMap({ query: { data = "" } }: PageProps) {
  const { value: draft, cause } = useTask(async () => readMapData(data));
  if (!draft) return <Pending cause={cause} />;
  return (
    <Page title={words.title}>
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
  const { works } = useObservable(library);
  // The same for a second tap that comes before the first has been stored.
  const id = useMemo(newId, []);
  const isKept = useMemo(() => findSameMap(mapsAmong(works), draft) !== undefined, [works, draft]);
  return (
    <Button
      look={isKept ? "resume" : ""}
      icon={isKept ? "check" : "plus"}
      onPress={() => (isKept ? goUp(MY_MAPS) : keepMap(draft, id))}
    >
      {isKept ? words.kept : words.keep}
    </Button>
  );
}
