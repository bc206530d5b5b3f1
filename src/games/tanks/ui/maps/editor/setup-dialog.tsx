/** A map's name, biome, size and enemies. Each change applies at once, and can be undone. */

import "./setup.css";
import { useLayoutEffect } from "preact/hooks";
import { useObservable } from "../../../../../ui/hooks/use-observable.ts";
import { Button } from "../../../../../ui/parts/button.tsx";
import { Dialog } from "../../../../../ui/parts/dialog.tsx";
import { Choice } from "../../../../../ui/parts/fields.tsx";
import type { Editor } from "../../../editor/editor.ts";
import { BIOMES, countEnemies, ENEMY_KINDS, MAX_ENEMIES } from "../../../model/level.ts";
import { mapMakerText, tanksText } from "../../../text/index.ts";
import { Sprite } from "../../sprite.ts";
import { MapNameField } from "../map-name-field.tsx";
import { SizeForm } from "./size-form.tsx";
import { Stepper } from "./stepper.tsx";

const TABS = ["look", "size", "enemies"] as const;
export type SetupTab = (typeof TABS)[number];

interface SetupProps {
  editor: Editor;
  tab: SetupTab;
  /** Null closes the dialog. */
  onTab(tab: SetupTab | null): void;
}

export function SetupDialog({ editor, tab, onTab }: SetupProps) {
  const words = mapMakerText.setup;
  const close = () => onTab(null);
  useLayoutEffect(() => () => editor.endStep(), [tab]);
  return (
    <Dialog title={words.title} look="map-setup" hasCloseButton onClose={close}>
      <Choice<SetupTab>
        hidesLabel
        label={words.title}
        choices={TABS}
        names={words.tabs}
        value={tab}
        onChange={onTab}
      />
      {tab === "look" && <LookForm editor={editor} onDone={close} />}
      {tab === "size" && <SizeForm editor={editor} />}
      {tab === "enemies" && <MixForm editor={editor} />}
    </Dialog>
  );
}

function LookForm({ editor, onDone }: { editor: Editor; onDone(): void }) {
  const draft = useObservable(editor.draft);
  return (
    <>
      <MapNameField
        value={draft.name}
        onChange={(name) => editor.change({ ...draft, name }, "name")}
        onEnter={onDone}
      />
      <fieldset class="choice biomes" aria-label={mapMakerText.setup.biome}>
        {BIOMES.map((biome) => (
          <Button
            key={biome}
            look="tile"
            pressed={biome === draft.biome}
            onPress={() => editor.change({ ...draft, biome }, "biome")}
          >
            <i>
              <Sprite name={`${biome}-ground`} />
              <Sprite name={`${biome}-brick`} />
              <Sprite name={`${biome}-water`} />
              <Sprite name={`${biome}-ground`} frame={4} />
            </i>
            {mapMakerText.biomes[biome]}
          </Button>
        ))}
      </fieldset>
    </>
  );
}

function MixForm({ editor }: { editor: Editor }) {
  const draft = useObservable(editor.draft);
  const total = countEnemies(draft.mix);
  return (
    <div class="mix-form">
      {ENEMY_KINDS.map((kind) => (
        <Stepper
          key={kind}
          label={tanksText.enemies[kind].name}
          value={draft.mix[kind]}
          min={0}
          max={Math.max(MAX_ENEMIES - total, 0) + draft.mix[kind]}
          onChange={(count) =>
            editor.change({ ...draft, mix: { ...draft.mix, [kind]: count } }, "mix")
          }
        >
          <Sprite name={`${kind}-down`} />
        </Stepper>
      ))}
      <small role="status">{mapMakerText.setup.total({ count: total, max: MAX_ENEMIES })}</small>
    </div>
  );
}
