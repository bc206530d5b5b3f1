/** The input and output of `planLayout`. Sizes are CSS pixels. */

import type { Seating } from "../../shared/formats/settings.ts";
import { MAX_PLAYERS } from "../../shared/round.ts";
import type { Proportions, Rectangle } from "./rectangle.ts";

export type Size = Pick<Rectangle, "width" | "height">;

export interface LayoutInput extends Size, Proportions {
  /** Each player has a panel. The first `people` of them also have controls, if that many fit. */
  players: number;
  people: number;
  /** The corner holds a second button beside Pause. */
  hasExtraButton?: boolean;
  /** Without touch, the controls' places hold key hints. */
  touch: boolean;
  faceToFace: boolean;
  leftHanded: boolean;
  /** Several buttons take some of the stick's room. */
  hasManyButtons?: boolean;
  /** Each person has one low bar instead of a stick and buttons. */
  hasConsole?: boolean;
  /** Swipes steer too, so a short screen gives most of the stick's room to the field. */
  canShrinkStick?: boolean;
}

export interface ControlAreas {
  stick: Rectangle;
  buttons: Rectangle;
  /** Both together, where they are next to each other. */
  both?: Rectangle;
}

export interface SeatLayout {
  /** A controller shows only its own players' panels. */
  panel?: Rectangle;
  controlAreas?: ControlAreas;
  /** Clockwise quarter turns of the labels, for a player at another edge of the screen. */
  turns: number;
}

export interface Layout {
  /** On a controller, the game's logo takes the field's place. */
  field: Rectangle;
  status: Rectangle;
  /** The corner: Pause, and the extra button if there is one. */
  pause: Rectangle;
  seats: SeatLayout[];
  /** How much the contents of the status, the corner, the panels and the key hints are enlarged. */
  hudScale?: number;
  /** Whether the control areas hold touch controls, and not key hints. */
  touch?: boolean;
}

/** The depth of the bar that holds the status and Pause. */
export const BAR = 56;
const EXTRA_BUTTON = 52;
const TABLET = 600;

/** Also true for larger screens. */
export function isTablet({ width, height }: Size): boolean {
  return Math.min(width, height) >= TABLET;
}

/** How many people can have their controls on a screen, in any game. */
export function touchPlayersThatFit(screen: Size): number {
  return isTablet(screen) ? MAX_PLAYERS : 2;
}

/** A plan puts the people first. This gives their places to `localSeats`, and the rest to the others. */
export function assignSeats(layout: Layout, localSeats: readonly number[]): Layout {
  const all = [...layout.seats.keys()];
  const order = [...new Set([...localSeats, ...all])];
  return { ...layout, seats: all.flatMap((seat) => layout.seats[order.indexOf(seat)] ?? []) };
}

/** The width of the corner that holds Pause. */
export function cornerWidth({ hasExtraButton }: LayoutInput): number {
  return hasExtraButton ? BAR + EXTRA_BUTTON : BAR;
}

export function sitsFaceToFace(seating: Seating, people: number): boolean {
  return people > 2 || seating === "face-to-face";
}

export function isFaceToFace(seats: readonly SeatLayout[]): boolean {
  return seats.some(({ turns }) => turns !== 0);
}
