import "./editor.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import icons from "../../../../../../generated/icons/editing.json";
import { downloaded } from "../../../../../main/failure.ts";
import { newId } from "../../../../../main/storage/new-id.ts";
import { watchUserFiles } from "../../../../../main/storage/user-files.ts";
import { appText } from "../../../../../shared/text/catalogue.ts";
import type { PageProps } from "../../../../../ui/game-kit.ts";
import { useObservable } from "../../../../../ui/hooks/use-observable.ts";
import { useTask } from "../../../../../ui/hooks/use-task.ts";
import { Button } from "../../../../../ui/parts/button.tsx";
import { Dialog } from "../../../../../ui/parts/dialog.tsx";
import { Pending } from "../../../../../ui/parts/failure.tsx";
import { pageAddress } from "../../../../../ui/routing/addresses.ts";
import { goUp, replace } from "../../../../../ui/routing/router.ts";
import { type Editor, openEditor } from "../../../editor/editor.ts";
import { importMap } from "../../../editor/my-maps.ts";
import { diagnose } from "../../../model/editing/diagnostics.ts";
import { mapMakerText } from "../../../text/index.ts";
import { loadAtlas, type TankAtlas } from "../../../view/art.ts";
import { playMap } from "../map-addresses.ts";
import { nameOf } from "../map-card.tsx";
import { Field } from "./field.tsx";
import { Palette } from "./palette.tsx";
import { SetupDialog, type SetupTab } from "./setup-dialog.tsx";
import { KeyList, useShortcuts } from "./shortcuts.tsx";
import { StatusLine } from "./status-line.tsx";
import { Toolbar } from "./toolbar.tsx";

export function EditorPage({ query }: PageProps) {
  const { value, cause } = useTask(
    () => Promise.all([openEditor(query.map), downloaded(loadAtlas())]),
    ([editor]) => editor.finish(),
  );
  return value ? <EditorLayout editor={value[0]} atlas={value[1]} /> : <Pending cause={cause} />;
}

function EditorLayout({ editor, atlas }: { editor: Editor; atlas: TankAtlas }) {
  const words = mapMakerText.editor;
  const draft = useObservable(editor.draft);
  const { past, future } = useObservable(editor.history);
  const diagnostics = useMemo(() => diagnose(draft), [draft]);
  const [tab, setTab] = useState<SetupTab | null>(null);
  const isDeleted = useObservable(editor.sync.isDeleted);
  useShortcuts(editor);
  useEffect(() => watchUserFiles(() => editor.catchUp()), [editor]);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("pagehide", () => editor.finish(), listening);
    return () => listening.abort();
  }, [editor]);

  async function keepCopy(): Promise<void> {
    const { id } = await importMap(draft, newId());
    replace(pageAddress("tanks", "editor", { map: id }));
  }

  return (
    <main class="map-editor">
      <header class="row">
        <Button icon="back" label={appText.back} onPress={() => goUp()} />
        <Button
          look="map-name"
          icon="settings"
          label={mapMakerText.setup.of({ map: nameOf(draft) })}
          onPress={() => setTab("look")}
        >
          <bdi>{nameOf(draft)}</bdi>
        </Button>
        <Button
          icon={icons.undo}
          label={words.undo}
          disabled={past.length === 0}
          onPress={() => editor.undo()}
        />
        <Button
          icon={icons.redo}
          label={words.redo}
          disabled={future.length === 0}
          onPress={() => editor.redo()}
        />
        <Button
          look="primary"
          icon="play"
          label={words.test}
          disabled={diagnostics.some((diagnostic) => diagnostic.stopsPlay)}
          onPress={() => playMap({ map: editor.sync.map.id })}
        />
      </header>
      <Field editor={editor} atlas={atlas} diagnostics={diagnostics} />
      <StatusLine editor={editor} diagnostics={diagnostics} onMix={() => setTab("enemies")} />
      <Toolbar editor={editor} />
      <Palette editor={editor} biome={draft.biome} />
      <KeyList />
      {tab && <SetupDialog editor={editor} tab={tab} onTab={setTab} />}
      {isDeleted && (
        // Escape takes the choice that loses nothing.
        <Dialog title={words.deleted.title} onClose={keepCopy}>
          <p>{words.deleted.note}</p>
          <div class="row">
            <Button onPress={() => goUp()}>{words.deleted.discard}</Button>
            <Button first look="primary" onPress={keepCopy}>
              {words.deleted.keep}
            </Button>
          </div>
        </Dialog>
      )}
    </main>
  );
}
