import { DIRECTION_NAMES, type DirectionName } from "../../shared/actions.ts";

/** A share of the stick's full travel. */
const DEAD_ZONE = 0.2;
/** Degrees past the diagonal before the direction changes, so that a thumb on it does not flicker. */
const HYSTERESIS = 12;

/** The direction for a stick at (x, y), where y points down and 1 is full travel. */
export function fourWay(
  x: number,
  y: number,
  current: DirectionName | null,
  deadZone = DEAD_ZONE,
): DirectionName | null {
  if (Math.hypot(x, y) < deadZone) return null;
  const bearing = (Math.atan2(x, -y) * 180) / Math.PI;
  if (current) {
    const turn = bearing - DIRECTION_NAMES.indexOf(current) * 90;
    if (Math.abs(((turn + 540) % 360) - 180) <= 45 + HYSTERESIS) return current;
  }
  return DIRECTION_NAMES[(Math.round(bearing / 90) + 4) % 4] ?? null;
}
