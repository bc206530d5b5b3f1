/** Pathfinding costs in ticks: driving time, plus penalties near other tanks and their guns. */

import type { Point } from "../../../../shared/geometry.ts";
import type { Terrain } from "../../../../shared/snapshot.ts";
import { type Direction, HALF_CELL, turned } from "../../model/geometry.ts";
import { Flag } from "../../model/snapshot.ts";
import { STOPS_BULLETS, STOPS_TANKS, Tile } from "../../model/terrain.ts";
import { TANK_WIDTH } from "../reach.ts";
import { NEVER } from "./course.ts";
import { crossingAt, neighbour, type StepCost, tilesBeyond } from "./search.ts";
import { type FieldView, hasLastingFlag, type SeenTank } from "./world-view.ts";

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

export class CostMap {
  private readonly costMap: Float64Array;
  private penalised: number[] = [];

  constructor(private readonly terrain: Terrain) {
    this.costMap = new Float64Array((terrain.columns + 1) * (terrain.rows + 1));
  }

  update({ self, enemies, partners }: FieldView): void {
    for (const crossing of this.penalised) this.costMap[crossing] = 0;
    this.penalised = [];
    for (const enemy of enemies) {
      this.penaliseAround(enemy, TANK_WIDTH, THROUGH_ENEMY);
      if (hasLastingFlag(self, Flag.shielded) || hasLastingFlag(enemy, Flag.frozen)) continue;
      this.penaliseAround(enemy, TANK_WIDTH + HALF_CELL, BESIDE_ENEMY);
      this.penaliseAhead(enemy, BEFORE_GUN);
    }
    for (const partner of partners) {
      this.penaliseAround(partner, TANK_WIDTH, THROUGH_PARTNER);
      this.penaliseAround(partner, TANK_WIDTH + 2 * HALF_CELL, BESIDE_PARTNER);
      this.penaliseAhead(partner, BEFORE_PARTNER);
    }
  }

  at(crossing: number): number {
    return this.costMap[crossing] ?? 0;
  }

  stepCost({ self, terrain }: FieldView): StepCost {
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

  private addPenalty(crossing: number, penalty: number): void {
    this.costMap[crossing] = this.at(crossing) + penalty;
    this.penalised.push(crossing);
  }

  private penaliseAround({ x, y }: Point, radius: number, penalty: number): void {
    const { columns, rows } = this.terrain;
    const first = (centre: number) => Math.max(Math.floor((centre - radius) / HALF_CELL) + 1, 0);
    for (let row = first(y); row <= rows && row * HALF_CELL < y + radius; row++) {
      for (let column = first(x); column <= columns && column * HALF_CELL < x + radius; column++) {
        this.addPenalty(row * (columns + 1) + column, penalty);
      }
    }
  }

  private penaliseAhead(tank: SeenTank, penalty: number): void {
    const { terrain } = this;
    const { direction } = tank;
    let crossing = crossingAt(terrain, tank);
    for (let range = 0; range < GUN_RANGE; range++) {
      if (tilesBeyond(terrain, crossing, direction) & STOPS_BULLETS) return;
      crossing = neighbour(terrain, crossing, direction);
      this.addPenalty(crossing, penalty / 2);
      for (const side of [-1, 1])
        this.addPenalty(neighbour(terrain, crossing, turned(direction, side)), penalty);
    }
  }
}
