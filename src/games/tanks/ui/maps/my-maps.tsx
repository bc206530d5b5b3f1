import "../../../../ui/screens/menu/levels.css";
import "./my-maps.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import drawingBoard from "../../../../../generated/pictures/tanks-drawing-board.webp";
import { download } from "../../../../main/platform/files.ts";
import { library } from "../../../../main/storage/library.ts";
import { refreshUserFiles, watchUserFiles } from "../../../../main/storage/user-files.ts";
import { fileLinkData } from "../../../../shared/formats/link.ts";
import { useAttempt } from "../../../../ui/hooks/use-attempt.ts";
import { useObservable } from "../../../../ui/hooks/use-observable.ts";
import { useTask } from "../../../../ui/hooks/use-task.ts";
import { Button } from "../../../../ui/parts/button.tsx";
import { Warning } from "../../../../ui/parts/failure.tsx";
import { FileButton } from "../../../../ui/parts/fields.tsx";
import { Page, Section } from "../../../../ui/parts/page.tsx";
import { PasteLinkButton } from "../../../../ui/parts/paste-link.tsx";
import { pageAddress } from "../../../../ui/routing/addresses.ts";
import { go } from "../../../../ui/routing/router.ts";
import { mapArchive } from "../../editor/export-map.ts";
import { mapsIn, readMapLink } from "../../editor/my-maps.ts";
import { MAP_KIND } from "../../model/editing/own-map.ts";
import { starterDraft } from "../../model/map/starter.ts";
import { mapMakerText, tanksText } from "../../text/index.ts";
import { DropHint } from "./drop-hint.tsx";
import { Importing } from "./import-dialog.tsx";
import { MapCard } from "./map-card.tsx";
import { MapDialog } from "./map-dialog.tsx";
import { NewMapDialog } from "./new-map-dialog.tsx";
import { queueImport } from "./pending-files.ts";

async function openLink(pasted: string): Promise<void> {
  readMapLink(pasted);
  go(pageAddress("tanks", "shared", { data: fileLinkData(pasted, "tanks") }));
}

export function MyMaps() {
  const words = mapMakerText.list;
  const isLoaded = useTask(refreshUserFiles).value !== undefined;
  const { userFiles } = useObservable(library);
  const maps = useMemo(() => mapsIn(userFiles), [userFiles]);
  useEffect(() => watchUserFiles(refreshUserFiles), []);
  const [chosenId, choose] = useState<string | null>(null);
  const [isCreating, setCreating] = useState(false);
  const chosen = maps.find(({ id }) => id === chosenId);
  const unread = userFiles.filter(({ kind }) => kind === MAP_KIND).length - maps.length;
  return (
    <Page title={tanksText.myMaps}>
      <div class="row map-sources">
        <Button look="primary" icon="plus" onPress={() => setCreating(true)}>
          {words.create}
        </Button>
        <FileButton multiple icon="file" onFile={(_, files) => queueImport(files)}>
          {words.import}
        </FileButton>
        <PasteLinkButton onLink={openLink} />
      </div>
      {isLoaded && maps.length === 0 && (
        <p class="empty">
          <img src={drawingBoard} alt="" />
          {words.none}
        </p>
      )}
      <div class="levels">
        {maps.map(({ id, draft }) => (
          <MapCard key={id} draft={draft} onPress={() => choose(id)} />
        ))}
      </div>
      {unread > 0 && <p class="warning">{words.unread({ count: unread })}</p>}
      {isLoaded && <AboutTiled />}
      {isCreating && <NewMapDialog maps={maps} onClose={() => setCreating(false)} />}
      {chosen && <MapDialog map={chosen} onClose={() => choose(null)} />}
      <Importing />
      <DropHint />
    </Page>
  );
}

function AboutTiled() {
  const words = mapMakerText.list;
  const { attempt, cause } = useAttempt();
  return (
    <Section title={words.tiled}>
      <div class="about-tiled">
        <small>{words.tiledNote}</small>
        <Button
          icon="download"
          onPress={() => attempt(() => mapArchive(starterDraft(words.starterName)).then(download))}
        >
          {words.starter}
        </Button>
      </div>
      <Warning cause={cause} />
    </Section>
  );
}
