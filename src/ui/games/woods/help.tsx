import { woodsText } from "../../../shared/text/catalogue.ts";
import { Legend, LegendEntry } from "../../parts/legend.tsx";
import { Sprite, type SpriteName } from "./sprite.ts";

/** No trap is shown or named here. */
const CHAPTER_PICTURES: SpriteName[][] = [
  ["p1-idle", "star", "star", "star"],
  ["p2-run", "p1-rise", "beetle", "firefly"],
  ["lantern-on", "p1-idle", "firefly"],
  ["symbol-7", "symbol-3", "symbol-k", "p1-brave"],
];

export function Help() {
  const { help, chapters } = woodsText;
  const entry = (words: { name: string; note: string }, sprite: SpriteName, zoom: number) => (
    <LegendEntry {...words} zoom={zoom}>
      <Sprite name={sprite} />
    </LegendEntry>
  );
  return (
    <>
      <Legend title={help.moves}>
        {entry(help.run, "p1-run", 2)}
        {entry(help.jump, "p1-rise", 2)}
        {entry(help.slide, "p1-slide", 2)}
        {entry(help.throw, "p1-throw", 2)}
      </Legend>
      <Legend title={help.chapters}>
        {CHAPTER_PICTURES.map((sprites, index) => (
          <LegendEntry
            key={index}
            isWide
            zoom={2}
            name={chapters[index] ?? ""}
            note={help.chapterNotes[index] ?? ""}
          >
            {sprites.map((sprite, place) => (
              <Sprite key={place} name={sprite} />
            ))}
          </LegendEntry>
        ))}
      </Legend>
      <Legend title={help.things}>
        {entry(help.board, "board", 3)}
        {entry(help.mushroom, "mushroom", 3)}
        {entry(help.firefly, "firefly", 3)}
        {entry(help.lantern, "lantern-on", 2)}
      </Legend>
    </>
  );
}
