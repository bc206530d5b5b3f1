import drawingBoard from "../../../../../generated/pictures/tanks-drawing-board.webp";
import { refreshUserFiles } from "../../../../main/storage/user-files.ts";
import type { PickerProps } from "../../../../ui/game-kit.ts";
import { useTask } from "../../../../ui/hooks/use-task.ts";
import { mapsIn } from "../../editor/my-maps.ts";
import { mapMakerText } from "../../text/index.ts";
import { MapCard } from "./map-card.tsx";

/** The player's own maps, for a room. */
export function MapPicker({ onChange, onDone }: PickerProps) {
  const { value: maps } = useTask(() => refreshUserFiles().then(mapsIn));
  const pick = (map: string) => {
    onChange({ map });
    onDone();
  };
  return maps?.length === 0 ? (
    <p class="empty">
      <img src={drawingBoard} alt="" />
      {mapMakerText.list.noneForRoom}
    </p>
  ) : (
    <div class="levels">
      {maps?.map(({ id, draft }) => (
        <MapCard key={id} draft={draft} onPress={() => pick(id)} />
      ))}
    </div>
  );
}
