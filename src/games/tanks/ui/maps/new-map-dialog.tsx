import "../../../../ui/screens/menu/levels.css";
import { useMemo } from "preact/hooks";
import { loadLevel } from "../../../../main/simulation/levels.ts";
import { useTask } from "../../../../ui/hooks/use-task.ts";
import { Dialog } from "../../../../ui/parts/dialog.tsx";
import { levelsOf } from "../../../../ui/screens/menu/level-access.ts";
import { addMap } from "../../editor/my-maps.ts";
import { openField } from "../../model/editing/open-field.ts";
import type { SavedMap } from "../../model/editing/own-map.ts";
import type { TankLevel } from "../../model/level.ts";
import { draftOf, type MapDraft } from "../../model/map/draft.ts";
import { mapMakerText } from "../../text/index.ts";
import { levelName } from "../level-name.ts";
import { editMap } from "./map-addresses.ts";
import { MapCard } from "./map-card.tsx";

function unusedName(maps: readonly SavedMap[], number = 1): string {
  const name = mapMakerText.newName({ number });
  return maps.some(({ draft }) => draft.name === name) ? unusedName(maps, number + 1) : name;
}

export function NewMapDialog({ maps, onClose }: { maps: readonly SavedMap[]; onClose(): void }) {
  const field = useMemo(() => openField(mapMakerText.list.openField), []);
  async function start(draft: MapDraft): Promise<void> {
    onClose();
    editMap((await addMap({ ...draft, name: unusedName(maps) })).id);
  }
  return (
    <Dialog title={mapMakerText.list.startFrom} look="new-map" hasCloseButton onClose={onClose}>
      <div class="levels">
        <MapCard first hidesFacts draft={field} onPress={start} />
        {levelsOf("tanks", []).map((level) => (
          <LevelCard key={level} level={level} onPress={start} />
        ))}
      </div>
    </Dialog>
  );
}

function LevelCard({ level, onPress }: { level: number; onPress(draft: MapDraft): void }) {
  const { value: draft, cause } = useTask(async () => {
    const map = (await loadLevel("tanks", { level })) as TankLevel;
    return { ...draftOf(map), name: levelName({ level, map }) };
  });
  return cause ? null : <MapCard hidesFacts draft={draft} onPress={onPress} />;
}
