/** Collision distances in units, shared by the rules and the autopilot. */

import { BULLET_RADIUS, TANK_RADIUS } from "../model/geometry.ts";

/** Two tanks, a bullet and a tank, or two bullets touch when their separation is under these. */
export const TANK_WIDTH = 2 * TANK_RADIUS;
export const HIT_REACH = TANK_RADIUS + BULLET_RADIUS;
export const CANCEL_REACH = 2 * BULLET_RADIUS;

/** From a tank's centre to where its bullet starts: inside the hull, so that it skips no wall. */
export const MUZZLE = TANK_RADIUS - BULLET_RADIUS;

/** A bullet may glance when it is further than this from the middle of a face. */
export const GLANCING = TANK_RADIUS / 3;
