import { GAMES } from "../../games/registry.ts";
import { usesTouch } from "../../main/input/device.ts";
import { proportionsOf } from "../../main/render/painter.ts";
import type { SessionRunner } from "../../main/round/session-runner.ts";
import { settings } from "../../main/storage/settings.ts";
import { useObservable } from "../hooks/use-observable.ts";
import { useOwnDevices } from "../hooks/use-own-devices.ts";
import {
  assignSeats,
  type Layout,
  type Size,
  sitsFaceToFace,
  touchPlayersThatFit,
} from "./layout.ts";
import { planLayout } from "./plan-layout.ts";
import { planTelevision } from "./plan-television.ts";
import { shareScreen } from "./share-screen.ts";

/** The layout of a round on a board of `size`, which follows the settings and the input devices. */
export function useLayout(
  size: Size | null | undefined,
  runner: SessionRunner,
  localSeats: readonly number[],
  options: { plan?: typeof planLayout; isController: boolean; hasExtraButton: boolean },
): { layout?: Layout; isCrowded: boolean } {
  const { seating, leftHanded, stickKind } = useObservable(settings);
  const isTouched = useObservable(usesTouch);
  const devices = useOwnDevices(localSeats.length);
  if (!size) return { isCrowded: false };

  const game = GAMES[runner.game];
  const { buttons, hasConsole, swipes } = game.controls(runner.config.setup);
  const places = touchPlayersThatFit(size);
  const placesEveryone = hasConsole || options.isController;
  const { placed, touch, isCrowded } = shareScreen(devices, { isTouched, places, placesEveryone });
  const players = runner.config.seats.length;
  // Three or four who do not touch the screen sit too far from it for a small HUD.
  const isFarOff = players > 2 && !touch;
  const plan = (options.plan ?? (isFarOff ? planTelevision : planLayout))({
    ...size,
    ...proportionsOf(runner.size, size.width > size.height),
    hasManyButtons: buttons.length > 1,
    hasConsole,
    canShrinkStick: swipes && stickKind !== "pad",
    players,
    people: placed.length,
    hasExtraButton: options.hasExtraButton,
    touch,
    faceToFace: game.faceToFace && sitsFaceToFace(seating, placed.length),
    leftHanded,
  });
  const placedSeats = localSeats.filter((_, person) => placed.includes(person));
  return { layout: { ...assignSeats(plan, placedSeats), touch }, isCrowded };
}
