import type { TankLevel } from "../model/level.ts";

/** A caption lies across the middle of the field, unless it would hide the eagle or a player. */
export function captionAlignment({
  eagle,
  playerSpawns,
  height,
}: TankLevel): "start" | "center" | "end" {
  const below = (row: number) => (row + 0.5) / height - 0.5;
  if ([eagle, ...playerSpawns].every(([, row]) => Math.abs(below(row)) > 0.2)) return "center";
  return below(eagle[1]) < 0 ? "end" : "start";
}

/** A hint lies at the end of the field that is further from the eagle. */
export function hintAlignment({ eagle, height }: TankLevel): "start" | "end" {
  return eagle[1] < height / 3 ? "end" : "start";
}
