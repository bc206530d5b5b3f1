import { useState } from "preact/hooks";
import { useObservable } from "../../../../../ui/hooks/use-observable.ts";
import { Button } from "../../../../../ui/parts/button.tsx";
import { Range } from "../../../../../ui/parts/fields.tsx";
import type { Editor } from "../../../editor/editor.ts";
import { type Anchor, resize } from "../../../model/editing/resize.ts";
import type { Extent } from "../../../model/editing/subcells.ts";
import { MAP_SIDE } from "../../../model/level.ts";
import { mapMakerText } from "../../../text/index.ts";
import { MapPicture } from "../map-picture.tsx";
import { Stepper } from "./stepper.tsx";

const ROWS = ["top", "middle", "bottom"] as const;
const COLUMNS = ["left", "middle", "right"] as const;

const SIDES = ["width", "height"] as const;

/** Always resizes from the original draft, so shrinking and growing again loses nothing. */
export function SizeForm({ editor }: { editor: Editor }) {
  const words = mapMakerText.setup;
  const draft = useObservable(editor.draft);
  const [original] = useState(draft);
  const [anchor, setAnchor] = useState<Anchor>([0.5, 1]);
  function apply(size: Partial<Extent>, about = anchor): void {
    const wanted = { width: draft.width, height: draft.height, ...size };
    const isOriginal = SIDES.every((side) => wanted[side] === original[side]);
    setAnchor(about);
    editor.change(isOriginal ? original : resize(original, wanted, about), "size");
    editor.view.showAll();
  }
  return (
    <div class="size-form">
      <div>
        {SIDES.map((side) => {
          const onChange = (value: number) => apply({ [side]: value });
          const field = { ...MAP_SIDE, label: words[side], value: draft[side], onChange };
          return [
            <Stepper key={side} {...field} />,
            <Range key={`${side} slider`} {...field} step={1} spoken={`${draft[side]}`} />,
          ];
        })}
      </div>
      <fieldset class="anchors">
        <legend>
          <small>{words.anchor}</small>
        </legend>
        <div>
          <MapPicture draft={draft} />
          {ROWS.flatMap((rowName, row) =>
            COLUMNS.map((columnName, column) => (
              <Button
                key={rowName + columnName}
                label={words.anchors[rowName][columnName]}
                pressed={anchor[0] === column / 2 && anchor[1] === row / 2}
                onPress={() => apply({}, [column / 2, row / 2])}
              />
            )),
          )}
        </div>
      </fieldset>
    </div>
  );
}
