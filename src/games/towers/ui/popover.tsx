import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { appText } from "../../../shared/text/catalogue.ts";
import { isFaceToFace, type Layout } from "../../../ui/layout/layout.ts";
import { Place } from "../../../ui/layout/place.tsx";
import { Button } from "../../../ui/parts/button.tsx";
import { towersText } from "../text/index.ts";
import { type Anchor, placePopover } from "./popover-place.ts";

/** CSS pixels. The taller has room for two buttons, one above the other. */
const WIDTH = { small: 372, large: 480 };
const HEIGHT = { low: 90, tall: 102 };
/** The field's shorter side from which two large choosers fit. */
const LARGE_FIELD = 600;

interface PopoverProps extends Anchor {
  layout: Layout;
  player: number;
  onClose(): void;
  children: ComponentChildren;
}

/** Holds one of a pair's choosers over the map, facing its player. */
export function Popover({ layout, player, onClose, children, ...anchor }: PopoverProps) {
  const { field, seats } = layout;
  // A tap does not identify its player, so the popover can be rotated to face the other.
  const [reader, setReader] = useState(player);
  const canTurn = isFaceToFace(seats);
  const turns = seats[reader]?.turns ?? 0;
  const size = Math.min(field.width, field.height) >= LARGE_FIELD ? "large" : "small";
  const height = HEIGHT[canTurn || size === "large" ? "tall" : "low"];
  // It stays on the side where it opened, whatever the other chooser does.
  const at = useMemo(
    () => placePopover(field, { width: WIDTH[size], height }, turns, anchor),
    [...Object.values(field), height, turns % 2],
  );
  return (
    <Place at={at} turns={turns}>
      <div class={`popover ${size} player-${player}`}>
        {children}
        <Button icon="close" label={appText.cancel} onPress={onClose} />
        {canTurn && (
          <Button
            icon="retry"
            label={towersText.turnChooser}
            onPress={() => setReader(1 - reader)}
          />
        )}
      </div>
    </Place>
  );
}
