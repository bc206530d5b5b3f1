/**
 * A small round of Tank Battle, drawn as a picture with one character for each cell:
 *
 *   .  ground    #  brick    @  steel    ~  water    =  ice    %  trees    E  eagle
 *   1 2  players, facing up      B  enemy spawn
 *   b f p a  a basic, fast, power or armoured enemy, facing down
 *
 * Whatever the picture leaves out lies far off the field. Positions are in cells, with the centre
 * of the top left cell at 0, 0.
 */

import { CELL, centreOf, DOWN, HALF_CELL, UP } from "../../../../src/games/tanks/model/geometry.ts";
import type { Cell, TankLevel } from "../../../../src/games/tanks/model/level.ts";
import type { Tuning } from "../../../../src/games/tanks/model/setup.ts";
import { type BonusKind, TANK_ENTITIES } from "../../../../src/games/tanks/model/snapshot.ts";
import { Tile } from "../../../../src/games/tanks/model/terrain.ts";
import { coOp as tanks } from "../../../../src/games/tanks/rules/co-op.ts";
import { nextId, type TankState } from "../../../../src/games/tanks/rules/state.ts";
import { createEnemy } from "../../../../src/games/tanks/rules/steps/spawn-enemies.ts";
import { spawnPlayers } from "../../../../src/games/tanks/rules/steps/spawn-players.ts";
import type { ActionList } from "../../../../src/shared/actions.ts";
import type { GameEvent } from "../../../../src/shared/events.ts";
import type { Point } from "../../../../src/shared/geometry.ts";
import type { RoundRequest } from "../../../../src/shared/round.ts";
import { startRun, stepRun } from "../../../../src/worker/core/run.ts";
import { configFor, range } from "../../../worker/rounds.ts";
import { SILENCE } from "./endless-round.ts";

const KINDS = { b: "basic", f: "fast", p: "power", a: "armoured" } as const;
const OFF_FIELD: Cell = [-99, -99];
/** Longer than any scene lasts, in seconds. */
const NEVER = 100_000;

export interface Options extends Partial<Omit<RoundRequest, "map">> {
  seed?: number;
  /** The enemies still to come. Twenty basic ones, unless given. */
  reserve?: Partial<TankLevel["mix"]>;
  /** Enemies stand still and hold their fire unless these are set. */
  enemiesDrive?: boolean;
  enemiesFire?: boolean;
  /** Players appear as in a real round, where otherwise they start ready and unshielded. */
  playersAppear?: boolean;
  tune?: (tuning: Tuning) => void;
}

export function at(column: number, row: number): Point {
  return { x: Math.round(column * CELL + HALF_CELL), y: Math.round(row * CELL + HALF_CELL) };
}

export function cellOf({ x, y }: Point) {
  return [(x - HALF_CELL) / CELL, (y - HALF_CELL) / CELL];
}

export function rowsOf(picture: string) {
  return picture.trim().split(/\s+/);
}

export function cellsWith(rows: string[], symbol: string) {
  return rows.flatMap((line, row) =>
    [...line].flatMap((found, column): Cell[] => (found === symbol ? [[column, row]] : [])),
  );
}

export function levelOf(picture: string, reserve: Options["reserve"] = { basic: 20 }): TankLevel {
  const rows = rowsOf(picture);
  const layer = (others: RegExp) => rows.map((row) => row.replace(others, "."));
  const cellWith = (symbol: string) => cellsWith(rows, symbol)[0] ?? OFF_FIELD;
  return {
    name: "Scene",
    biome: "meadow",
    width: rows[0].length,
    height: rows.length,
    ground: layer(/[^~=]/g),
    walls: layer(/[^#@]/g).map((row) => row.replaceAll("#", "f")),
    trees: layer(/[^%]/g),
    eagle: cellWith("E"),
    playerSpawns: [cellWith("1"), cellWith("2")],
    enemySpawns: cellsWith(rows, "B"),
    mix: { basic: 0, fast: 0, power: 0, armoured: 0, ...reserve },
  };
}

export class Scene {
  readonly state: TankState;
  readonly events: GameEvent[] = [];
  private readonly run;

  constructor(
    picture: string,
    private readonly options: Options = {},
  ) {
    const players = picture.includes("2") ? 2 : 1;
    const map = levelOf(picture, options.reserve);
    const setup = tanks.prepare({ level: 1, players, difficulty: "normal", ...options, map });
    if (!options.enemiesFire) {
      Object.assign(setup.tuning.mind, { fireEvery: NEVER, aim: NEVER, digEvery: NEVER });
    }
    options.tune?.(setup.tuning);
    this.run = startRun(tanks, configFor("tanks", setup, options.seed));
    this.state = this.run.state as TankState;
    if (!options.playersAppear) this.placePlayers();
    for (const [symbol, kind] of Object.entries(KINDS)) {
      for (const cell of cellsWith(rowsOf(picture), symbol)) {
        const enemy = createEnemy(this.state, kind, centreOf(cell));
        this.state.enemies.push({ ...enemy, appearing: 0, direction: DOWN });
      }
    }
  }

  get player() {
    return this.state.players[0];
  }

  get partner() {
    return this.state.players[1];
  }

  get tank() {
    if (!this.player.tank) throw new Error("Player 1 has no tank on the field");
    return this.player.tank;
  }

  get enemy() {
    return this.state.enemies[0];
  }

  get hud() {
    return tanks.snapshot(this.state).hud;
  }

  get result() {
    return tanks.result(this.state);
  }

  /** One tick, with a list of actions for each player. */
  step(...actions: ActionList[]) {
    if (!this.options.enemiesDrive) for (const enemy of this.state.enemies) enemy.halt = 1;
    stepRun(tanks, this.run, actions, this.events);
    return this;
  }

  play(seconds: number, ...actions: ActionList[]) {
    for (let tick = 0; tick < Math.round(seconds * 60); tick++) this.step(...actions);
    return this;
  }

  /** Plays until something is so, and returns the seconds that took; infinite after a minute. */
  timeUntil(isSo: () => unknown, ...actions: ActionList[]) {
    for (let ticks = 0; ticks <= 3600; ticks++) {
      if (isSo()) return ticks / 60;
      this.step(...actions);
    }
    return Number.POSITIVE_INFINITY;
  }

  /** Player 1 fires once, and the bullet flies to its end. */
  shoot() {
    this.timeUntil(() => this.tank.reload === 0);
    return this.step(["fire"]).settle();
  }

  /** An enemy's bullet starts down the field from there, and flies to its end. */
  shellFrom({ x, y }: Point) {
    const unowned = { shooter: 0, player: -1, glancedOff: null, spent: false };
    this.state.bullets.push({
      id: nextId(this.state),
      x,
      y,
      from: { x, y },
      heading: 4,
      speed: 120,
      ...unowned,
    });
    return this.settle();
  }

  /** An enemy's bullet hits the middle of a player's tank. */
  strike(player = 0) {
    const { tank } = this.state.players[player];
    if (!tank) throw new Error("There is no tank to strike");
    return this.shellFrom(tank);
  }

  /** Player 1 picks up a bonus. */
  give(kind: BonusKind) {
    const { x, y } = this.tank;
    this.state.bonuses.push({ id: nextId(this.state), x, y, kind, left: 60 });
    return this.step();
  }

  /** The events of that name so far. */
  heard(name: string) {
    return this.events.filter((event) => event.name === name);
  }

  /** Whether the snapshot shows that flag on the tank or bonus. */
  shows({ id }: { id: number }, flag: number) {
    const entities = TANK_ENTITIES.unpack(tanks.snapshot(this.state).entities);
    return entities.some((entity) => entity.id === id && entity.flags & flag);
  }

  /** The walls, with one character for each quarter. */
  quarters() {
    const { cells, columns, rows } = this.state.terrain;
    const symbols = cells.map((tile) =>
      tile & Tile.brick ? "#" : tile & Tile.steel ? "@" : tile & Tile.eagle ? "E" : ".",
    );
    return range(rows).map((row) => symbols.slice(row * columns, (row + 1) * columns).join(""));
  }

  private settle() {
    this.timeUntil(() => this.state.bullets.length === 0);
    return this;
  }

  private placePlayers() {
    spawnPlayers(this.state, SILENCE);
    for (const { tank } of this.state.players) {
      if (tank) Object.assign(tank, { appearing: 0, shield: 0, direction: UP });
    }
  }
}
