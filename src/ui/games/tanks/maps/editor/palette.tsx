import icons from "../../../../../../generated/icons/editing.json";
import type { Editor } from "../../../../../main/maps/editor.ts";
import { type Sprite as SpriteName, slickOf } from "../../../../../main/views/tanks/art.ts";
import type { Brush } from "../../../../../shared/games/tanks/editing/stroke.ts";
import type { Biome } from "../../../../../shared/games/tanks/level.ts";
import { mapMakerText } from "../../../../../shared/text/catalogue.ts";
import { useObservable } from "../../../../hooks/use-observable.ts";
import { Button } from "../../../../parts/button.tsx";
import { Icon } from "../../../../parts/icon.tsx";
import { Sprite } from "../../sprite.ts";

const words = mapMakerText.editor;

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
      return slickOf(biome);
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
    <fieldset class="editor-palette" aria-label={words.palette}>
      {PALETTE.map((brush) => (
        <Button
          key={brush}
          look={`tile brush-${brush}`}
          label={words.brush(brush, biome).name}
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
          <span>{words.brush(brush, biome).name}</span>
        </Button>
      ))}
    </fieldset>
  );
}
