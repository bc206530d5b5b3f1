/** What lies over the map: cursors, chosen cells with their range circles, and a pair's choosers. */

import "./pointers.css";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { centreOf, refusalOfGround } from "../../../shared/games/towers/road.ts";
import { toScreen } from "../../../shared/games/towers/turning.ts";
import { appText } from "../../../shared/text/catalogue.ts";
import { positioned } from "../../layout/place.tsx";
import type { Rectangle } from "../../layout/rectangle.ts";
import { Button } from "../../parts/button.tsx";
import { Icon } from "../../parts/icon.tsx";
import { choicesAt, towerAt } from "./choices.ts";
import { Chooser, type TableProps } from "./chooser.tsx";
import { Sprite, towerSprite } from "./sprite.ts";
import type { Hand } from "./table.ts";

const ART_PIXELS_PER_CELL = 16;
/** CSS pixels. */
const POPOVER = { small: { width: 372, height: 90 }, large: { width: 480, height: 102 } };
/** Its shorter side. On a smaller field, two large choosers would get in each other's way. */
const LARGE_FIELD = 600;

interface PointersProps extends TableProps {
  field: Rectangle;
  hands: readonly Hand[];
  /** The cell that a lesson points at. */
  suggested?: number;
}

export function Pointers({ field, hands, suggested, ...shared }: PointersProps) {
  const { table, setup, hud } = shared;
  const [hovered, setHovered] = useState<number | null>(null);
  const isChoosing = hands.some(({ chooser }) => chooser);
  const size = Math.min(field.width, field.height) >= LARGE_FIELD ? "large" : "small";
  const popover = POPOVER[size];
  const side = field.width / (table.isTurned ? setup.map.height : setup.map.width);
  const centre = (cell: number) => {
    const { x, y } = toScreen(setup.map, table.isTurned, centreOf(setup.map, cell));
    return { x: x * side, y: y * side };
  };
  const square = (cell: number, cells: number) => {
    const [{ x, y }, width] = [centre(cell), cells * side];
    return positioned({ left: x - width / 2, top: y - width / 2, width, height: width });
  };

  /** In cells, as the screen shows them. */
  function placeOf({ clientX, clientY, currentTarget }: PointerEvent): [number, number] {
    const { left, top } = (currentTarget as Element).getBoundingClientRect();
    return [(clientX - left) / side, (clientY - top) / side];
  }

  /** A cursor or the mouse on a tower shows how far it reaches. */
  function reachOf(cell: number) {
    const range = towerAt(hud, cell) && choicesAt(setup, hud, cell)[1]?.range;
    return range && <span class="range" style={square(cell, 2 * range)} />;
  }

  function marksOf({ cursor, barButton, chooser }: Hand) {
    if (!chooser) {
      if (cursor === null || barButton !== null) return null;
      return (
        <>
          {reachOf(cursor)}
          <span class="cell" style={square(cursor, 1)} />
        </>
      );
    }
    const { cell, picked } = chooser;
    const choices = choicesAt(setup, hud, cell);
    // Until something is picked, a tower shows the range that it has.
    const shown = choices[picked ?? (towerAt(hud, cell) ? 1 : -1)];
    return (
      <>
        {shown && <span class="range" style={square(cell, 2 * shown.range)} />}
        <span class="cell" style={square(cell, 1)}>
          {shown?.does === "build" && <Sprite name={towerSprite(shown.kind, 1)} />}
        </span>
      </>
    );
  }

  /** The later of two choosers opens away from the earlier, so that it covers neither it nor its cell. */
  function popoverOf({ cell, opened }: NonNullable<Hand["chooser"]>): Rectangle {
    const { x, y } = centre(cell);
    const earlier = hands.find(({ chooser }) => chooser && chooser.opened < opened)?.chooser;
    const wantsBelow = earlier ? centre(earlier.cell).y < y : y >= field.height / 2;
    const [above, below] = [y - side / 2 - popover.height - 6, y + side / 2 + 6];
    const isBelow = above < 0 || (wantsBelow && below + popover.height <= field.height);
    const width = Math.min(popover.width, field.width);
    const left = Math.max(Math.min(x - width / 2, field.width - width), 0);
    return {
      ...popover,
      width,
      left: field.left + left,
      top: field.top + (isBelow ? below : above),
    };
  }

  return (
    <>
      <div
        class="tower-field"
        style={{ ...positioned(field), "--zoom": side / ART_PIXELS_PER_CELL }}
        onPointerDown={(event) =>
          event.button === 0 ? table.tap(...placeOf(event)) : table.close(0)
        }
        onPointerMove={(event) =>
          event.pointerType === "mouse" && setHovered(table.cellAt(...placeOf(event)))
        }
        onPointerLeave={() => setHovered(null)}
      >
        {hovered !== null && !refusalOfGround(setup.map, hovered) && (
          <div>
            {!isChoosing && reachOf(hovered)}
            <span class="hovered" style={square(hovered, 1)} />
          </div>
        )}
        {suggested !== undefined && !isChoosing && (
          <span class="suggested" style={square(suggested, 1)}>
            <Icon name="hand" />
          </span>
        )}
        {hands.map((hand, player) => (
          <div key={player} class={`player-${player}`}>
            {marksOf(hand)}
          </div>
        ))}
      </div>
      {hands.length > 1 &&
        hands.map(
          ({ chooser }, player) =>
            chooser && (
              <Popover
                key={`${player} ${chooser.opened}`}
                at={popoverOf(chooser)}
                {...{ field, player, size }}
              >
                <Chooser {...shared} player={player} {...chooser} />
                <Button icon="close" label={appText.cancel} onPress={() => table.close(player)} />
              </Popover>
            ),
        )}
    </>
  );
}

/** It stays on the side where it opened, whatever the other chooser does. */
function Popover(props: {
  at: Rectangle;
  field: Rectangle;
  player: number;
  size: keyof typeof POPOVER;
  children: ComponentChildren;
}) {
  const at = useMemo(() => props.at, Object.values(props.field));
  return (
    <div class={`popover ${props.size} player-${props.player}`} style={positioned(at)}>
      {props.children}
    </div>
  );
}
