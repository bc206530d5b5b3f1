/** The positions that the camera follows, in art pixels. */

import type { Point } from "../../../shared/geometry.ts";
import { centreOf } from "../model/geometry.ts";
import type { TankLevel } from "../model/level.ts";
import { startsOf } from "../model/party.ts";
import { EntityType, type TankEntity, type TankHud } from "../model/snapshot.ts";
import { inPixels } from "./pixels.ts";

export class CameraTargets {
  /** The seats that the screen is for, or player 1 if there are none. */
  readonly followed: readonly number[];
  /** Where each player's tank was last, so that the view stays to watch it blow up. */
  private readonly places: Point[];

  constructor(
    private readonly level: TankLevel,
    players: number,
    seats: readonly number[],
  ) {
    this.followed = seats.length > 0 ? seats : [0];
    this.places = startsOf(level, players).map(centreOf);
  }

  /** Falls back to any surviving player, and follows the eagle once it is destroyed. */
  find(entities: readonly TankEntity[], hud: TankHud): Point[] {
    for (const entity of entities) {
      if (entity.type === EntityType.player) this.places[entity.player] = entity;
    }
    const alive = hud.players.flatMap(({ lives }, player) => (lives > 0 ? [player] : []));
    const own = this.followed.filter((player) => alive.includes(player));
    const players =
      [own, alive.slice(0, this.followed.length)].find(({ length }) => length > 0) ?? this.followed;
    const places = hud.eagleStands ? players.flatMap((player) => this.places[player] ?? []) : [];
    return (places.length > 0 ? places : [centreOf(this.level.eagle)]).map(inPixels);
  }
}
