import "./rules.css";
import moves from "../../../../generated/icons/moves.json";
import { usesTouch } from "../../../main/input/device.ts";
import { settings } from "../../../main/storage/settings.ts";
import type { KeyedAction } from "../../../shared/formats/bindable-keys.ts";
import { useKeyLabels } from "../../../ui/hooks/use-key-labels.ts";
import { useObservable } from "../../../ui/hooks/use-observable.ts";
import { type AnyIcon, Icon } from "../../../ui/parts/icon.tsx";
import { Legend, LegendEntry } from "../../../ui/parts/legend.tsx";
import { woodsText } from "../text/index.ts";
import { Sprite, type SpriteName } from "./sprite.ts";

type Words = Record<"name" | "note", string>;

/** Shows no traps, to avoid spoilers. */
const CHAPTER_PICTURES: SpriteName[][] = [
  ["p1-idle", "star", "star", "star"],
  ["p2-run", "p1-rise", "beetle", "firefly"],
  ["lantern-on", "p1-idle", "firefly"],
  ["symbol-7", "symbol-3", "symbol-k", "p1-brave"],
];

const COMPANY: SpriteName[] = ["p1-idle", "p2-idle", "p3-idle", "p4-idle"];

export function Rules() {
  const { help, chapters } = woodsText;
  const entry = (words: Words, sprite: SpriteName, zoom: number) => (
    <LegendEntry {...words} zoom={zoom}>
      <Sprite name={sprite} />
    </LegendEntry>
  );
  const touch = useObservable(usesTouch);
  const { keys } = useObservable(settings);
  const labelOf = useKeyLabels();
  /** By touch it shows the control's picture, and otherwise it names the player's own keys. */
  const move = (words: Words, sprite: SpriteName, icon: AnyIcon, ...actions: KeyedAction[]) => {
    const keysOf = (set: "p1" | "p2") =>
      actions.map((action) => labelOf(keys[`${set}-${action}`][0] ?? "")).join(" ");
    const note = touch
      ? words.note
      : help.byKeys({ note: words.note, first: keysOf("p1"), second: keysOf("p2") });
    return (
      <LegendEntry name={words.name} note={note} zoom={2}>
        <Sprite name={sprite} />
        {touch && <Icon name={icon} />}
      </LegendEntry>
    );
  };
  return (
    <div class="woods-rules">
      <Legend title={help.moves}>
        {move(help.run, "p1-run", "stick", "left", "right")}
        {move(help.jump, "p1-rise", moves.jump, "up")}
        {move(help.slide, "p1-slide", moves.slide, "down")}
        {move(help.throw, "p1-throw", moves.throw, "fire")}
      </Legend>
      <Legend title={help.chapters}>
        {CHAPTER_PICTURES.map((sprites, index) => (
          <LegendEntry
            key={index}
            isWide
            zoom={2}
            name={chapters[index + 1] ?? ""}
            note={help.chapterNotes[index + 1] ?? ""}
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
      <Legend title={help.together}>
        <LegendEntry isWide zoom={2} {...help.company}>
          {COMPANY.map((sprite) => (
            <Sprite key={sprite} name={sprite} />
          ))}
        </LegendEntry>
        {entry(help.wisp, "p3-wisp", 3)}
      </Legend>
    </div>
  );
}
