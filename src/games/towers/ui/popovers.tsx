import "./popovers.css";
import { useMemo } from "preact/hooks";
import { appText } from "../../../shared/text/catalogue.ts";
import { playerName } from "../../../shared/text/seat-names.ts";
import type { Layout } from "../../../ui/layout/layout.ts";
import { Place } from "../../../ui/layout/place.tsx";
import type { Rectangle } from "../../../ui/layout/rectangle.ts";
import { Button } from "../../../ui/parts/button.tsx";
import { SeatShape } from "../../../ui/parts/seat-shape.tsx";
import { towersText } from "../text/index.ts";
import { Chooser, type ControllerProps } from "./chooser.tsx";
import type { PlayerSelection } from "./input-controller.ts";
import { placePopover } from "./popover-place.ts";

/** CSS pixels. The buttons beside the cards stand two to a column. */
const CARDS_WIDTH = { small: 318, large: 426 };
const COLUMN_WIDTH = 54;
const HEIGHT = 102;
/** The field's shorter side from which everyone's large choosers fit. */
const ROOM_FOR_LARGE = { pair: 600, party: 740 };
/** On a TV. Any larger, and four would hide most of the map. */
const LARGEST_SCALE = 1.25;

interface PopoversProps extends ControllerProps {
  layout: Layout;
  selections: readonly PlayerSelection[];
  /** On the screen. */
  boxOf(cell: number): Rectangle;
}

/** Where several people share a screen, their choosers lie over the map, each facing its player. */
export function Popovers({ layout, selections, boxOf, ...shared }: PopoversProps) {
  const { controller } = shared;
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
    const takers = controller.takersOf(player);
    const along = CARDS_WIDTH[size] + COLUMN_WIDTH * Math.ceil((1 + takers.length) / 2);
    const [width, height] = turns % 2 === 0 ? [along, HEIGHT] : [HEIGHT, along];
    const scaled = { width: width * scale, height: height * scale };
    const cells = selections.flatMap((one) => one.chooser?.cell ?? one.cursor ?? []).map(boxOf);
    const at =
      places.get(chooser.opened) ??
      placePopover(field, scaled, boxOf(chooser.cell), {
        popovers: [...places.values()],
        cells,
      });
    places.set(chooser.opened, at);
    return (
      <Place key={chooser.opened} {...{ at, turns, scale }}>
        <div class={`popover ${size} player-${seat}`}>
          <SeatShape seat={seat} />
          <Chooser {...shared} player={player} {...chooser} />
          <Button
            icon="close"
            label={appText.cancel}
            control={`p${seat + 1}-cancel`}
            onPress={() => controller.close(player)}
          />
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
      </Place>
    );
  });
}
