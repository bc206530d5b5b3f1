/** Counts how and where moves failed, so that a search that gives up can say what stopped it. */

import { TILE } from "../../../../src/games/woods/model/level.ts";
import type { Loss } from "../../../../src/games/woods/model/snapshot.ts";
import type { WoodsState } from "../../../../src/games/woods/rules/state.ts";
import type { Point } from "../../../../src/shared/geometry.ts";
import { heroOf } from "./trial.ts";

export interface Setback extends Point {
  cause: Loss | "tight" | "stranded";
  count: number;
}

const NEAR = 12 * TILE;

export class Setbacks {
  private readonly counted = new Map<string, Setback>();

  note(cause: Setback["cause"], state: WoodsState): void {
    const { x, y } = heroOf(state);
    const name = `${cause} ${Math.floor(x / TILE)} ${Math.floor(y / TILE)}`;
    const setback = this.counted.get(name) ?? { cause, x, y, count: 0 };
    setback.count++;
    this.counted.set(name, setback);
  }

  /** Of each cause, the commonest and the one furthest right. */
  near({ x }: Point): Setback[] {
    const near = [...this.counted.values()].filter((setback) => Math.abs(setback.x - x) < NEAR);
    near.sort((first, second) => second.count - first.count);
    const rightToLeft = near.toSorted((first, second) => second.x - first.x);
    const telling = near.flatMap(({ cause }) =>
      [near, rightToLeft].flatMap((list) => list.find((other) => other.cause === cause) ?? []),
    );
    return [...new Set(telling)];
  }
}
