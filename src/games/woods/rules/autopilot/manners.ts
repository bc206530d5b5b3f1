/** What the companion never does in company. Lengths are pixels. */

import type { Point } from "../../../../shared/geometry.ts";
import { Chapter, TILE } from "../../model/level.ts";
import type { WoodsState } from "../state.ts";
import type { Veto } from "./search.ts";
import { heroOf } from "./simulation.ts";

/** How far a person may have walked by the time that a plan is played. */
const DRIFT = 2 * TILE;

/** Within this of a hopper's middle, a hero is in its way. */
const HOPPER_COLUMN = 14;

/**
 * It leaves the door alone, and springs no trap while `people` are on their feet. In a party it
 * cannot tell whose jump a hopper will heed, so it passes one only under a leap that it has `seen`.
 */
export function vetoFor(seen: WoodsState, people: readonly Point[]): Veto {
  const { tick, setup } = seen;
  const hoppers = setup.map.monsters.flatMap(({ kind, x }, index) => {
    const isClear = Math.abs(heroOf(seen).x - x) >= HOPPER_COLUMN;
    const landsAt = tick + (seen.monsters[index]?.leap ?? 0);
    return setup.tuning.party && kind === "hopper" && isClear ? [{ x, landsAt }] : [];
  });
  const chancesHopper = (state: WoodsState) =>
    hoppers.some(
      ({ x, landsAt }) => state.tick > landsAt && Math.abs(heroOf(state).x - x) < HOPPER_COLUMN,
    );
  return (state) => {
    // In the automatic run, nobody can stop short of the door.
    if (state.setup.map.chapter === Chapter.run) return false;
    if (heroOf(state).atDoor || chancesHopper(state)) return true;
    return people.length > 0 && (state.drops.length > 0 || rousesHopper(state, people));
  };
}

/** Whether its jump launches a hopper that a person is under, or has yet to pass. */
function rousesHopper(state: WoodsState, people: readonly Point[]): boolean {
  const hero = heroOf(state);
  const { map, tuning } = state.setup;
  if (!hero.jumped) return false;
  return map.monsters.some(({ kind, x }) => {
    const gap = Math.abs(hero.x - x);
    if (kind !== "hopper" || gap > tuning.hopper.reach) return false;
    // A hopper heeds only the nearest hero.
    const isNearest = people.every((person) => gap < Math.abs(person.x - x) + DRIFT);
    return isNearest && people.some((person) => person.x < x + DRIFT);
  });
}
