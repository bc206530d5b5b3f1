import { Status } from "../model/snapshot.ts";
import type { ArenaState } from "./state.ts";

/** Released replays digest these numbers, in this order. */
export function visible({ tanks, shells, progress, random }: ArenaState): number[] {
  return [
    ...tanks.flatMap(({ x, y, facing, health, kills, deaths, status }) => [
      ...[x, y, facing, health],
      ...[kills, deaths, Status[status]],
    ]),
    ...shells.flatMap(({ x, y }) => [x, y]),
    progress,
    // Ties the digest to the seed even in a lesson with no visible randomness.
    random.counter,
  ];
}
