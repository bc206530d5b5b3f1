/** The actions for one saved map. */

import { useState } from "preact/hooks";
import icons from "../../../../../generated/icons/editing.json";
import { download } from "../../../../main/platform/files.ts";
import { deleteUserFile } from "../../../../main/storage/user-files.ts";
import { sharingText } from "../../../../shared/text/catalogue.ts";
import { useAttempt } from "../../../../ui/hooks/use-attempt.ts";
import { Button } from "../../../../ui/parts/button.tsx";
import { Confirm } from "../../../../ui/parts/confirm.tsx";
import { Dialog } from "../../../../ui/parts/dialog.tsx";
import { Warning } from "../../../../ui/parts/failure.tsx";
import { ShareDialog } from "../../../../ui/parts/share-dialog.tsx";
import { mapArchive, mapFile } from "../../editor/export-map.ts";
import { addMap, changeMap, writeMapLink } from "../../editor/my-maps.ts";
import type { SavedMap } from "../../model/editing/own-map.ts";
import { normaliseName } from "../../model/map/settings.ts";
import { mapMakerText } from "../../text/index.ts";
import { editMap, playMap } from "./map-addresses.ts";
import { nameOf } from "./map-card.tsx";
import { MapNameField } from "./map-name-field.tsx";
import { MapSheet } from "./map-sheet.tsx";

export function MapDialog({ map, onClose }: { map: SavedMap; onClose(): void }) {
  const words = mapMakerText.actions;
  const { id, draft } = map;
  const [task, setTask] = useState<"share" | "rename" | "remove" | null>(null);
  const { attempt, cause } = useAttempt();
  const endTask = () => setTask(null);
  const rename = (name: string) =>
    attempt(() => changeMap(id, (stored) => ({ ...stored, draft: { ...stored.draft, name } })));
  function duplicate(): void {
    void addMap({ ...draft, name: normaliseName(mapMakerText.copyName({ name: nameOf(draft) })) });
    onClose();
  }
  return (
    <Dialog title={nameOf(draft)} look="map-dialog" hasCloseButton onClose={onClose}>
      <MapSheet draft={draft} onPlay={() => playMap({ map: id })}>
        <div class="map-actions">
          <Button first look="tile" icon="pencil" onPress={() => editMap(id)}>
            {words.edit}
          </Button>
          <Button look="tile" icon="share" onPress={() => setTask("share")}>
            {sharingText.share}
          </Button>
          <Button
            look="tile"
            icon="download"
            onPress={() => attempt(() => mapArchive(draft).then(download))}
          >
            {words.export}
          </Button>
          <Button look="tile" icon="keyboard" onPress={() => setTask("rename")}>
            {words.rename}
          </Button>
          <Button look="tile" icon={icons.copy} onPress={duplicate}>
            {words.duplicate}
          </Button>
          <Button look="tile" icon="trash" onPress={() => setTask("remove")}>
            {words.remove}
          </Button>
        </div>
        <Warning cause={cause} />
      </MapSheet>
      {task === "share" && (
        <ShareDialog
          writeLink={(site) => writeMapLink(site, draft)}
          writeFile={() => mapFile(draft)}
          onClose={endTask}
        />
      )}
      {task === "rename" && (
        <RenameDialog oldName={draft.name} onRename={rename} onClose={endTask} />
      )}
      {task === "remove" && (
        <Confirm
          title={words.removeTitle}
          note={words.removeNote({ name: nameOf(draft) })}
          action={words.remove}
          onCancel={endTask}
          onConfirm={() => deleteUserFile(id)}
        />
      )}
    </Dialog>
  );
}

interface RenameProps {
  oldName: string;
  onRename(name: string): void;
  onClose(): void;
}

function RenameDialog({ oldName, onRename, onClose }: RenameProps) {
  // A name that was left as it was must not undo another tab's new one.
  const [shown] = useState(oldName);
  const [name, setName] = useState(oldName);
  function rename(): void {
    if (name !== shown) onRename(normaliseName(name));
    onClose();
  }
  return (
    <Dialog title={mapMakerText.actions.rename} look="narrow" hasCloseButton onClose={onClose}>
      <MapNameField first value={name} onChange={setName} onEnter={rename} />
      <Button look="primary" icon="check" onPress={rename}>
        {mapMakerText.setup.done}
      </Button>
    </Dialog>
  );
}
