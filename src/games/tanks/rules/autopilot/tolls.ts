/**
 * What it costs to drive, in ticks. On top of the time itself come tolls for places to keep out of:
 * in front of an enemy's gun, close to an enemy, and in the partner's way.
 */

import type { Point } from "../../../../shared/geometry.ts";
import type { Terrain } from "../../../../shared/snapshot.ts";
import { type Direction, HALF_CELL, turned } from "../../model/geometry.ts";
import { Flag } from "../../model/snapshot.ts";
import { STOPS_BULLETS, STOPS_TANKS, Tile } from "../../model/terrain.ts";
import { TANK_WIDTH } from "../reach.ts";
import { NEVER } from "./course.ts";
import { crossingAt, neighbour, type StepCost, tilesBeyond } from "./search.ts";
import { isSurely, type SeenTank, type Sight } from "./sight.ts";

const TURN = 3;
const TURN_BACK = 10;
const DIG = 22;
const THROUGH_ENEMY = 90;
const BESIDE_ENEMY = 12;
const BEFORE_GUN = 12;
const THROUGH_PARTNER = 270;
const BESIDE_PARTNER = 14;
const BEFORE_PARTNER = 10;
/** Half cells. */
const GUN_RANGE = 7;

export class Tolls {
  private readonly tolls: Float64Array;
  private charged: number[] = [];

  constructor(private readonly terrain: Terrain) {
    this.tolls = new Float64Array((terrain.columns + 1) * (terrain.rows + 1));
  }

  update({ self, enemies, partner }: Sight): void {
    for (const crossing of this.charged) this.tolls[crossing] = 0;
    this.charged = [];
    for (const enemy of enemies) {
      this.chargeRound(enemy, TANK_WIDTH, THROUGH_ENEMY);
      if (isSurely(self, Flag.shielded) || isSurely(enemy, Flag.frozen)) continue;
      this.chargeRound(enemy, TANK_WIDTH + HALF_CELL, BESIDE_ENEMY);
      this.chargeAhead(enemy, BEFORE_GUN);
    }
    if (!partner) return;
    this.chargeRound(partner, TANK_WIDTH, THROUGH_PARTNER);
    this.chargeRound(partner, TANK_WIDTH + 2 * HALF_CELL, BESIDE_PARTNER);
    this.chargeAhead(partner, BEFORE_PARTNER);
  }

  at(crossing: number): number {
    return this.tolls[crossing] ?? 0;
  }

  stepCost({ self, terrain }: Sight): StepCost {
    const drive = HALF_CELL / self.speed;
    return (from: number, direction: Direction, arrivedBy: Direction) => {
      const tiles = tilesBeyond(terrain, from, direction);
      const isDug = tiles & Tile.brick;
      if (tiles & STOPS_TANKS & ~Tile.brick || (isDug && tiles & Tile.fort)) return NEVER;
      const turn =
        direction === arrivedBy ? 0 : direction === turned(arrivedBy, 2) ? TURN_BACK : TURN;
      return drive + turn + (isDug ? DIG : 0) + this.at(neighbour(terrain, from, direction));
    };
  }

  private charge(crossing: number, toll: number): void {
    this.tolls[crossing] = this.at(crossing) + toll;
    this.charged.push(crossing);
  }

  private chargeRound({ x, y }: Point, radius: number, toll: number): void {
    const { columns, rows } = this.terrain;
    const first = (centre: number) => Math.max(Math.floor((centre - radius) / HALF_CELL) + 1, 0);
    for (let row = first(y); row <= rows && row * HALF_CELL < y + radius; row++) {
      for (let column = first(x); column <= columns && column * HALF_CELL < x + radius; column++) {
        this.charge(row * (columns + 1) + column, toll);
      }
    }
  }

  private chargeAhead(tank: SeenTank, toll: number): void {
    const { terrain } = this;
    const { direction } = tank;
    let crossing = crossingAt(terrain, tank);
    for (let range = 0; range < GUN_RANGE; range++) {
      if (tilesBeyond(terrain, crossing, direction) & STOPS_BULLETS) return;
      crossing = neighbour(terrain, crossing, direction);
      this.charge(crossing, toll / 2);
      for (const side of [-1, 1])
        this.charge(neighbour(terrain, crossing, turned(direction, side)), toll);
    }
  }
}
