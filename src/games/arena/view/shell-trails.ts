/** Interpolates shells and their trails, including a shell fired and spent within one tick. */

import type { DirectionName } from "../../../shared/actions.ts";
import type { Point } from "../../../shared/geometry.ts";
import { clamp } from "../../../shared/numbers.ts";
import { type ArenaEntity, UNIT } from "../model/snapshot.ts";
import { ahead, facingOf, inScene, UNIT_PIXELS } from "./geometry.ts";

/** Its position is its head's, in the picture. */
export interface Bolt extends Point {
  tank: number;
  facing: DirectionName;
  isCharged: boolean;
  /** After landing only the trail is drawn, shrinking into the point of impact. */
  hasLanded: boolean;
  /** Pixels. */
  trail: number;
}

/** Pixels. */
const LONGEST_TRAIL = 42;

export class ShellTrails {
  private shells: readonly ArenaEntity[] = [];
  /** Where each shell was first seen to start from, by id. A trail reaches no further back. */
  private origins = new Map<number, Point>();

  /** `speed` is in units a tick. */
  constructor(private readonly speed: number) {}

  accept(shells: readonly ArenaEntity[]): void {
    const earlier = new Map(this.shells.map((shell) => [shell.id, shell]));
    this.origins = new Map(
      shells.map((shell) => {
        const { id, x, y, movedX, movedY } = shell;
        const known = isSameFlight(earlier.get(id), shell) ? this.origins.get(id) : undefined;
        return [id, known ?? { x: x - movedX, y: y - movedY }];
      }),
    );
    this.shells = shells;
  }

  forget(): void {
    this.accept([]);
  }

  /** `share` is how much of the latest tick has passed. Below 0, it is an earlier tick. */
  boltsAt(share: number): Bolt[] {
    return this.shells.flatMap((shell) => {
      const origin = this.origins.get(shell.id) ?? shell;
      const flight = lengthOf(shell.x - origin.x, shell.y - origin.y);
      const lastLeg = lengthOf(shell.movedX, shell.movedY);
      const unstopped = flight - lastLeg + share * this.speed * UNIT_PIXELS;
      const head = Math.min(unstopped, flight);
      const tail = clamp(unstopped - LONGEST_TRAIL, 0, flight);
      if (head < 0) return [];
      const facing = facingOf(shell);
      return {
        ...ahead(inScene({ x: origin.x / UNIT, y: origin.y / UNIT }), facing, head),
        tank: shell.tank,
        facing,
        isCharged: shell.power > 0,
        hasLanded: unstopped > flight + 0.01,
        trail: head - tail,
      };
    });
  }
}

/** After a rollback, an id may belong to a shell that was fired from somewhere else. */
function isSameFlight(earlier: ArenaEntity | undefined, later: ArenaEntity): boolean {
  if (earlier?.tank !== later.tank || earlier.facing !== later.facing) return false;
  const step = ahead({ x: 0, y: 0 }, facingOf(later), 1);
  const [across, down] = [later.x - earlier.x, later.y - earlier.y];
  return across * step.y === down * step.x && across * step.x + down * step.y >= 0;
}

function lengthOf(across: number, down: number): number {
  return (Math.hypot(across, down) / UNIT) * UNIT_PIXELS;
}
