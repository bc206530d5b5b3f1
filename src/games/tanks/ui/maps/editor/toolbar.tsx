import icons from "../../../../../../generated/icons/editing.json";
import { useObservable } from "../../../../../ui/hooks/use-observable.ts";
import { Button } from "../../../../../ui/parts/button.tsx";
import type { Editor } from "../../../editor/editor.ts";
import { MIRRORS } from "../../../model/editing/subcells.ts";
import { mapMakerText } from "../../../text/index.ts";

const SHAPES = [
  ["pencil", "pencil"],
  ["box", icons.box],
  ["fill", icons.bucket],
] as const;

export function cycleMirror(editor: Editor): void {
  const next = MIRRORS.indexOf(editor.tools.value.mirror) + 1;
  editor.choose({ mirror: MIRRORS[next % MIRRORS.length] });
}

export function Toolbar({ editor }: { editor: Editor }) {
  const words = mapMakerText.editor;
  const { shape, mirror, pans } = useObservable(editor.tools);
  const isZoomed = useObservable(editor.view.chosen) !== null;
  return (
    <fieldset class="choice editor-tools" aria-label={words.tools}>
      {SHAPES.map(([choice, icon]) => (
        <Button
          key={choice}
          look="tile"
          icon={icon}
          pressed={!pans && choice === shape}
          onPress={() => editor.choose({ shape: choice })}
        >
          <span>{words.shapes[choice]}</span>
        </Button>
      ))}
      <Button
        look="tile"
        icon={icons.move}
        pressed={pans}
        onPress={() => editor.choose({ pans: !pans })}
      >
        <span>{words.pan.name}</span>
      </Button>
      <Button
        look="tile mirror"
        icon={icons[`mirror-${mirror === "off" ? "across" : mirror}`]}
        label={words.mirrors[mirror]}
        pressed={mirror !== "off"}
        onPress={() => cycleMirror(editor)}
      >
        <span>{words.mirror}</span>
      </Button>
      <Button
        look="tile"
        icon={icons[isZoomed ? "zoom-out" : "zoom-in"]}
        label={isZoomed ? words.zoomOut : words.zoomIn}
        onPress={() => (isZoomed ? editor.view.showAll() : editor.view.zoomIn())}
      >
        <span>{words.zoom}</span>
      </Button>
    </fieldset>
  );
}
