/** Who gets a place for controls, where not everyone needs one or the screen is too small. */

import type { OwnDevices } from "../../main/input/share-devices.ts";

export interface ScreenShare {
  /** The people who get a place, in order. */
  placed: number[];
  /** Whether the places hold touch controls. Otherwise they hold key hints. */
  touch: boolean;
  /** Someone who has no gamepad, and did not choose keys, is left without touch controls. */
  isCrowded: boolean;
}

interface Screen {
  isTouched: boolean;
  /** How many places it has room for. */
  places: number;
  /** Keys and gamepads need a place too: for a console's bar, or for a controller's panel. */
  placesEveryone?: boolean;
}

export function shareScreen(devices: readonly OwnDevices[], screen: Screen): ScreenShare {
  const { isTouched, places, placesEveryone } = screen;
  const everyone = [...devices.keys()];
  const wanting = everyone.filter((person) => isTouched && devices[person]?.wantsTouch);
  const needing = wanting.filter((person) => devices[person]?.pads.length === 0);
  const touch = wanting.length > 0;
  const usesKeys = devices.some(({ keySets }) => keySets.length > 0);
  const showsHints = !touch && usesKeys && everyone.length <= places;
  const byNeed = new Set([
    ...needing,
    ...wanting,
    ...(placesEveryone || showsHints ? everyone : []),
  ]);
  const placed = [...byNeed].slice(0, places).sort();
  return { placed, touch, isCrowded: needing.length > places };
}
