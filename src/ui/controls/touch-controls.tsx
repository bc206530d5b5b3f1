import "./controls.css";
import type { Controls } from "../../main/input/controls.ts";
import { hintName } from "../../main/round/hints.ts";
import { settings } from "../../main/storage/settings.ts";
import { roundText } from "../../shared/text/catalogue.ts";
import type { GameKit } from "../game-kit.ts";
import { useObservable } from "../hooks/use-observable.ts";
import {
  arrangeButtons,
  arrangeKeys,
  arrangeStick,
  centreForSwipes,
  SMALLEST_CONTROL,
} from "../layout/arrange-controls.ts";
import type { ControlAreas } from "../layout/layout.ts";
import type { Rectangle } from "../layout/rectangle.ts";
import { ActionButton } from "./action-button.tsx";
import { KeypadKey } from "./keypad-key.tsx";
import { Stick } from "./stick.tsx";
import type { ControlProps } from "./zone.tsx";

export interface SeatProps {
  controls: Controls;
  kit: GameKit;
  /** The seat. */
  player: number;
  controlAreas: ControlAreas;
}

/** Diameters in CSS pixels, at a size of 100%. */
const DIAMETER = { stick: 136, main: 104, lesser: 72, key: 110 };
/** How much larger than that the controls are, and the least room around each. */
const FIT = { usual: { scale: 1, gap: 6 }, controller: { scale: 1.6, gap: 10 } };

interface TouchControlsProps extends SeatProps {
  name: string;
  turns: number;
  isController?: boolean;
}

/** One player's stick, buttons and keys. */
export function TouchControls(props: TouchControlsProps) {
  const { scale, gap } = FIT[props.isController ? "controller" : "usual"];
  const { controls, kit, player, controlAreas, turns } = props;
  const { stick, swipes, buttons, keypad } = controls.scheme;
  const { stickKind, stickSize, stickOpacity, hintsLearned, players } = useObservable(settings);
  const person = controls.localSeats.indexOf(player);
  /** The one control that carries the player's shape. */
  const marked = stick ? "stick" : (buttons[0] ?? `key-${keypad?.keys[0]?.name}`);
  const common = (
    control: string,
    label: string,
    at: Rectangle,
    diameter: number,
  ): ControlProps => {
    const size = Math.min((diameter * scale * stickSize) / 100, at.width - gap, at.height - gap);
    return {
      control: `p${player + 1}-${control}`,
      label: roundText.controlOf({ name: props.name, control: label }),
      at,
      turns,
      seat: controls.seatCount > 1 && control === marked ? player : undefined,
      size: Math.max(size, Math.min(SMALLEST_CONTROL, at.width, at.height)),
      isHinted:
        !hintsLearned.includes(hintName(person, control)) &&
        !(control === "fire" && players[person]?.autoFire),
      hold: (action) => controls.hold(player, `touch-${control}`, action),
    };
  };
  const stickRoom = arrangeStick(controlAreas, buttons.length);
  const buttonPlaces = arrangeButtons(controlAreas, buttons.length, stick !== null, scale);
  const keyPlaces = arrangeKeys(controlAreas, keypad?.keys.length ?? 0);

  return (
    <div class={`touch-controls player-${player}`} style={{ opacity: stickOpacity / 100 }}>
      {stick && (
        <Stick
          {...common(
            "stick",
            roundText.stick,
            swipes ? centreForSwipes(stickRoom) : stickRoom,
            DIAMETER.stick,
          )}
          kind={stickKind}
          isSideways={stick === "sideways"}
        />
      )}
      {buttons.map((action, index) => {
        const [at, look] = [buttonPlaces[index], kit.buttons[action]];
        if (!at || !look) return null;
        const shared = common(action, look.name, at, DIAMETER[index === 0 ? "main" : "lesser"]);
        return <ActionButton key={action} {...shared} action={action} icon={look.icon} />;
      })}
      {keypad?.keys.map(({ name, value }, index) => {
        const at = keyPlaces[index];
        if (!at) return null;
        return (
          <KeypadKey
            key={name}
            {...common(`key-${name}`, name, at, DIAMETER.key)}
            onPress={() => controls.press(player, value)}
          >
            {kit.slots?.KeyFace && <kit.slots.KeyFace name={name} />}
          </KeypadKey>
        );
      })}
    </div>
  );
}
