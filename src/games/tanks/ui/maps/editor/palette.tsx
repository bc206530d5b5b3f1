import icons from "../../../../../../generated/icons/editing.json";
import { useObservable } from "../../../../../ui/hooks/use-observable.ts";
import { Button } from "../../../../../ui/parts/button.tsx";
import { Icon } from "../../../../../ui/parts/icon.tsx";
import type { Editor } from "../../../editor/editor.ts";
import type { Brush } from "../../../model/editing/stroke.ts";
import type { Biome } from "../../../model/level.ts";
import { mapMakerText } from "../../../text/index.ts";
import { brushText } from "../../../text/map-editing.ts";
import { iceSpriteOf, type Sprite as SpriteName } from "../../../view/art.ts";
import { Sprite } from "../../sprite.ts";

export const PALETTE: readonly Brush[] = [
  "brick",
  "quarter",
  "chip",
  "steel",
  "water",
  "ice",
  "trees",
  "eagle",
  "player",
  "enemy",
  "erase",
];

function spriteOf(brush: Exclude<Brush, "erase">, biome: Biome): SpriteName {
  switch (brush) {
    case "quarter":
    case "chip":
      return `${biome}-brick`;
    case "ice":
      return iceSpriteOf(biome);
    case "eagle":
      return brush;
    case "player":
      return "p1-tier1-up";
    case "enemy":
      return "basic-down";
    default:
      return `${biome}-${brush}`;
  }
}

export function Palette({ editor, biome }: { editor: Editor; biome: Biome }) {
  const { brush: chosen, pans } = useObservable(editor.tools);
  return (
    <fieldset class="editor-palette" aria-label={mapMakerText.editor.palette}>
      {PALETTE.map((brush) => (
        <Button
          key={brush}
          look={`tile brush-${brush}`}
          label={brushText(brush, biome).name}
          pressed={!pans && brush === chosen}
          onPress={() => editor.choose({ brush })}
        >
          <i>
            {brush === "erase" ? (
              <Icon name={icons.eraser} />
            ) : (
              <Sprite name={spriteOf(brush, biome)} />
            )}
          </i>
          <span>{brushText(brush, biome).name}</span>
        </Button>
      ))}
    </fieldset>
  );
}
