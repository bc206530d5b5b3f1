/** The positions that the camera follows, in art pixels. */

import type { Point } from "../../../shared/geometry.ts";
import { centreOf } from "../model/geometry.ts";
import type { TankLevel } from "../model/level.ts";
import { EntityType, type TankEntity, type TankHud } from "../model/snapshot.ts";
import { inPixels } from "./pixels.ts";

export class CameraTargets {
  /** The seats that the screen is for, or player 1 if there are none. */
  readonly followed: readonly number[];
  /** Where each player's tank was last, so that the view stays to watch it blow up. */
  private readonly places: Point[];

  constructor(
    private readonly level: TankLevel,
    seats: readonly number[],
  ) {
    this.followed = seats.length > 0 ? seats : [0];
    this.places = level.playerSpawns.map(centreOf);
  }

  /** Falls back to any surviving player, and follows the eagle once it is destroyed. */
  find(entities: readonly TankEntity[], hud: TankHud): [Point, Point?] {
    for (const entity of entities) {
      if (entity.type === EntityType.player) this.places[entity.player] = entity;
    }
    const alive = hud.players.flatMap(({ lives }, player) => (lives > 0 ? [player] : []));
    const own = this.followed.filter((player) => alive.includes(player));
    const players = [own, alive].find(({ length }) => length > 0) ?? this.followed;
    const places = hud.eagleStands ? players.flatMap((player) => this.places[player] ?? []) : [];
    const [first = centreOf(this.level.eagle), second] = places;
    return [inPixels(first), second && inPixels(second)];
  }
}
