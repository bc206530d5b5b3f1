/** Each player's own part of the score. */

import { SYMBOL_OF_TILE } from "../model/level.ts";
import type { Finds } from "../model/snapshot.ts";
import type { WoodsState } from "./state.ts";

export function findsByPlayer(state: WoodsState): Finds[] {
  const { tiles, width } = state.setup.map;
  const finds = state.heroes.map(() => ({ stars: 0, fireflies: 0, knockOuts: 0, hits: 0 }));
  const credit = (seat: number | null | undefined, kind: keyof Finds) => {
    const own = finds[seat ?? -1];
    if (own) own[kind]++;
  };
  for (const cell of state.taken) {
    const isStar = tiles[Math.floor(cell / width)]?.[cell % width] === SYMBOL_OF_TILE.star;
    credit(state.takenBy[cell], isStar ? "stars" : "fireflies");
  }
  for (const index of state.knockedOut) credit(state.knockedOutBy[index], "knockOuts");
  for (const { player } of state.boss?.cleared ?? []) credit(player, "hits");
  return finds;
}

export function ownPoints(state: WoodsState): number[] {
  const { star, firefly, monster, hit } = state.setup.tuning.points;
  return findsByPlayer(state).map(
    ({ stars, fireflies, knockOuts, hits }) =>
      stars * star + fireflies * firefly + knockOuts * monster + hits * hit,
  );
}

/** What nobody earned alone, such as the win, is split evenly and rounded down. */
export function sharesOf(state: WoodsState, score: number): number[] {
  const own = ownPoints(state);
  const common = own.reduce((left, points) => left - points, score);
  return own.map((points) => points + Math.floor(common / own.length));
}
