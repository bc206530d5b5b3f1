/** Counts how and where moves failed, so that a search that gives up can say what stopped it. */

import { TILE } from "../../../../src/games/woods/model/level.ts";
import type { Loss } from "../../../../src/games/woods/model/snapshot.ts";
import { heroOf } from "../../../../src/games/woods/rules/autopilot/simulation.ts";
import type { WoodsState } from "../../../../src/games/woods/rules/state.ts";
import type { Point } from "../../../../src/shared/geometry.ts";

export interface Failure extends Point {
  cause: Loss | "tight" | "stranded";
  count: number;
}

const NEAR = 12 * TILE;

export class FailureLog {
  private readonly counted = new Map<string, Failure>();

  note(cause: Failure["cause"], state: WoodsState): void {
    const { x, y } = heroOf(state);
    const name = `${cause} ${Math.floor(x / TILE)} ${Math.floor(y / TILE)}`;
    const failure = this.counted.get(name) ?? { cause, x, y, count: 0 };
    failure.count++;
    this.counted.set(name, failure);
  }

  /** Of each cause, the commonest and the one furthest right. */
  near({ x }: Point): Failure[] {
    const near = [...this.counted.values()].filter((failure) => Math.abs(failure.x - x) < NEAR);
    near.sort((first, second) => second.count - first.count);
    const rightToLeft = near.toSorted((first, second) => second.x - first.x);
    const telling = near.flatMap(({ cause }) =>
      [near, rightToLeft].flatMap((list) => list.find((other) => other.cause === cause) ?? []),
    );
    return [...new Set(telling)];
  }
}
