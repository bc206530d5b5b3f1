import "./key-hints.css";
import { bindingFor } from "../../main/input/keyboard.ts";
import { settings } from "../../main/storage/settings.ts";
import { DIRECTION_NAMES, isDirectionName } from "../../shared/actions.ts";
import { KEYED_ACTIONS, type KeyedAction } from "../../shared/formats/bindable-keys.ts";
import { roundText } from "../../shared/text/catalogue.ts";
import { useKeyLabels } from "../hooks/use-key-labels.ts";
import { useObservable } from "../hooks/use-observable.ts";
import { useOwnDevices } from "../hooks/use-own-devices.ts";
import { arrangeStick } from "../layout/arrange-controls.ts";
import { Place } from "../layout/place.tsx";
import { SeatShape } from "../parts/seat-shape.tsx";
import type { SeatProps } from "./touch-controls.tsx";

/** The player's own keys, where their touch controls would be. A gamepad's player has none. */
export function KeyHints(props: SeatProps & { scale?: number }) {
  const { controls, kit, player, controlAreas, scale } = props;
  const { localSeats } = controls;
  const { stick, buttons, keys: actionOfKey, keypad } = controls.scheme;
  const { keys } = useObservable(settings);
  const labelOf = useKeyLabels();
  const sets = useOwnDevices(localSeats.length)[localSeats.indexOf(player)]?.keySets ?? [];
  const look = `key-hints player-${player}`;
  if (sets.length === 0) {
    return (
      <Place at={controlAreas.both ?? controlAreas.stick} {...{ look, scale }}>
        <strong>
          <SeatShape seat={player} /> {roundText.gamepad}
        </strong>
      </Place>
    );
  }
  const cap = (set: number, key: KeyedAction) => (
    <kbd key={`${set}-${key}`} class={key}>
      {labelOf(keys[bindingFor(set, key)][0] ?? "")}
    </kbd>
  );
  const capsOf = (key?: KeyedAction) => (
    <span class="caps">{key && sets.map((set) => cap(set, key))}</span>
  );
  const steering = DIRECTION_NAMES.filter((key) => actionOfKey[key] === key);

  return (
    <>
      {stick && (
        <Place at={arrangeStick(controlAreas, buttons.length)} {...{ look, scale }}>
          {sets.map((set) => (
            <span key={set} class={stick === "sideways" ? "caps sideways" : "cluster"}>
              {steering.toReversed().map((key) => cap(set, key))}
            </span>
          ))}
          <strong>
            {controls.seatCount > 1 && <SeatShape seat={player} />} {roundText.stick}
          </strong>
        </Place>
      )}
      <Place
        at={stick ? controlAreas.buttons : (controlAreas.both ?? controlAreas.buttons)}
        {...{ look, scale }}
      >
        {buttons.map((action) => (
          <span key={action} class="hinted">
            {capsOf(KEYED_ACTIONS.find((key) => actionOfKey[key] === action))}
            <strong>{kit.buttons[action]?.name}</strong>
          </span>
        ))}
        {keypad?.keys.map(
          ({ name, alias }) =>
            alias &&
            isDirectionName(alias) && (
              <span key={name} class="caps">
                {kit.slots?.KeyFace && <kit.slots.KeyFace name={name} />}
                {capsOf(alias)}
              </span>
            ),
        )}
      </Place>
    </>
  );
}
