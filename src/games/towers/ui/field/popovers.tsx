import "./popovers.css";
import { useMemo } from "preact/hooks";
import { appText } from "../../../../shared/text/catalogue.ts";
import { playerName } from "../../../../shared/text/seat-names.ts";
import { isFaceToFace, type Layout, type Size } from "../../../../ui/layout/layout.ts";
import { Place } from "../../../../ui/layout/place.tsx";
import type { Rectangle } from "../../../../ui/layout/rectangle.ts";
import { Button } from "../../../../ui/parts/button.tsx";
import { SeatShape } from "../../../../ui/parts/seat-shape.tsx";
import { SPECIALISED } from "../../model/kinds.ts";
import { towersText } from "../../text/index.ts";
import { Chooser } from "../bar/chooser.tsx";
import type { ControllerProps } from "../input/input-controller.ts";
import type { PointerInput } from "../input/pointer-input.ts";
import { ChoiceDetails } from "../notes/choice-details.tsx";
import type { MapGeometry } from "./map-geometry.ts";
import { enclosing, placePopover, widened } from "./popover-place.ts";

/** CSS pixels. The smaller fits the narrowest phone. The cards lie in one row or in two. */
const SIZES = {
  small: { width: 320, oneRow: 64, twoRows: 98 },
  large: { width: 380, oneRow: 76, twoRows: 112 },
};
const CARDS_IN_A_ROW = 4;
/** The most that the details take. A popover grows into this room once there are some to show. */
const DETAILS_HEIGHT = 88;
/** What a column of buttons adds, where more than one other player may take the chooser. */
const COLUMN_WIDTH = 54;
/** What the notes of two specialisations add. */
const BRANCHES_HEIGHT = 32;
/** The field's shorter side from which everyone's large choosers fit. */
const ROOM_FOR_LARGE = { pair: 600, party: 740 };
/** On a TV. Any larger, and four would hide most of the map. */
const LARGEST_SCALE = 1.25;

interface PopoversProps extends ControllerProps {
  layout: Layout;
  geometry: MapGeometry;
  pointers: PointerInput;
}

/** Where several people share a screen, their choosers lie over the map, each facing its player. */
export function Popovers({ layout, geometry, pointers, ...shared }: PopoversProps) {
  const { controller, setup, hud } = shared;
  const selections = controller.selections.value;
  const boxOf = (cell: number) => geometry.boxOf(cell);
  const { field, seats } = layout;
  const room = ROOM_FOR_LARGE[selections.length > 2 ? "party" : "pair"];
  const size = Math.min(field.width, field.height) >= room ? "large" : "small";
  const scale = Math.min(layout.hudScale ?? 1, LARGEST_SCALE);
  // A popover stays where it opened whatever the others do, since a finger may be on its way to it.
  const places = useMemo(() => new Map<number, Rectangle>(), Object.values(field));
  const open = selections.flatMap(({ chooser }, player) => (chooser ? { chooser, player } : []));
  for (const opened of places.keys()) {
    if (!open.some(({ chooser }) => chooser.opened === opened)) places.delete(opened);
  }

  return open.map(({ chooser, player }) => {
    const seat = controller.seatOf(player);
    const turns = seats[seat]?.turns ?? 0;
    const takers = pointers.takersOf(player);
    const hasColumn = takers.length > 1;
    const along = SIZES[size].width + (hasColumn ? COLUMN_WIDTH : 0);
    const count = controller.choicesAt(chooser.cell).length;
    const cards = SIZES[size][count > CARDS_IN_A_ROW ? "twoRows" : "oneRow"];
    const deep = cards + DETAILS_HEIGHT + (chooser.tier === SPECIALISED - 1 ? BRANCHES_HEIGHT : 0);
    const [width, height] = turns % 2 === 0 ? [along, deep] : [deep, along];
    const scaled = { width: width * scale, height: height * scale };
    const cells = selections.flatMap((one) => one.chooser?.cell ?? one.cursor ?? []).map(boxOf);
    const at =
      places.get(chooser.opened) ??
      placePopover(areaFor(layout, seat, scaled), scaled, boxOf(chooser.cell), {
        popovers: [...places.values()],
        cells,
      });
    places.set(chooser.opened, at);
    return (
      <Place key={chooser.opened} {...{ at, turns, scale }} look="popover-place">
        <div
          class={`popover ${size} ${hasColumn ? "with-column" : ""} player-${seat}`}
          style={{ "--cards": `${cards}px` }}
        >
          <SeatShape seat={seat} />
          <ChoiceDetails {...{ setup, hud, chooser }} />
          <Chooser {...{ ...shared, player, chooser }} />
          <Button
            icon="close"
            label={appText.cancel}
            control={`p${seat + 1}-cancel`}
            onPress={() => controller.close(player)}
          />
          <div class="takers">
            {takers.map((taker) => (
              <Button
                key={taker}
                look="square"
                label={towersText.handTo({ name: playerName(controller.seatOf(taker)) })}
                control={`p${controller.seatOf(taker) + 1}-take-p${seat + 1}`}
                onPress={() => controller.hand(player, taker)}
              >
                <SeatShape seat={controller.seatOf(taker)} />
              </Button>
            ))}
          </div>
        </div>
      </Place>
    );
  });
}

/**
 * Face to face on a small phone the map has no room for it, so it may lie over its player's bar. One
 * that faces a side may reach as far above and below the map as the bars do.
 */
function areaFor({ field, seats }: Layout, seat: number, size: Size): Rectangle {
  const { controlAreas, turns = 0 } = seats[seat] ?? {};
  const bar = controlAreas?.both;
  if (bar && isFaceToFace(seats) && field.width < size.width)
    return widened(enclosing(field, bar), size);
  if (turns % 2 === 0) return widened(field, size);
  const bars = seats.flatMap((one) => (one.turns % 2 === 0 ? [] : (one.controlAreas?.both ?? [])));
  const { top, height } = bars.reduce(enclosing, field);
  return widened({ ...field, top, height }, size);
}
