/**
 * A match of versus or teams on an arena drawn as in scene.ts. 1 to 4 are the seats' spawns, and
 * E and F the eagles of the first and second teams.
 */

import type { Arena } from "../../../../src/games/tanks/model/level.ts";
import { contest } from "../../../../src/games/tanks/rules/contest/index.ts";
import type { ContestState } from "../../../../src/games/tanks/rules/contest/state.ts";
import { nextId } from "../../../../src/games/tanks/rules/state.ts";
import type { ActionList } from "../../../../src/shared/actions.ts";
import type { GameEvent } from "../../../../src/shared/events.ts";
import type { Point } from "../../../../src/shared/geometry.ts";
import { startRun, stepRun } from "../../../../src/worker/core/run.ts";
import { configFor } from "../../../worker/rounds.ts";
import { at, cellsWith, levelOf, rowsOf } from "./scene.ts";

export const OPEN =
  "4.......2 ......... ......... ......... ......... ......... ......... ......... 1.......3";
export const NESTS =
  "4..#F#..2 ...###... ......... ......... ......... ......... ......... ...###... 1..#E#..3";

export class Match {
  readonly state: ContestState;
  readonly events: GameEvent[] = [];
  private readonly run;

  /** It starts with the first fight. No shell glances off. */
  constructor(picture: string, players = 2, seed = 1) {
    const { name, biome, width, height, ground, walls, trees } = levelOf(picture);
    const find = (symbols: string) =>
      [...symbols].flatMap((one) => cellsWith(rowsOf(picture), one));
    const [eagles, playerSpawns] = [find("EF"), find("1234")];
    const map: Arena = { name, biome, width, height, ground, walls, trees, eagles, playerSpawns };
    const mode = eagles.length > 0 ? "teams" : "versus";
    const setup = contest.prepare({ level: 1, players, difficulty: "normal", mode, map });
    setup.tuning.ricochetChance = 0;
    this.run = startRun(contest, configFor("tanks", setup, seed));
    this.state = this.run.state as ContestState;
    this.toFight();
  }

  get hud() {
    return contest.snapshot(this.state).hud;
  }

  get result() {
    return contest.result(this.state);
  }

  tank(seat: number) {
    const { tank } = this.state.players[seat];
    if (!tank) throw new Error(`Seat ${seat} has no tank`);
    return tank;
  }

  put(seat: number, column: number, row: number, direction = this.tank(seat).direction) {
    Object.assign(this.tank(seat), at(column, row), { direction });
    return this;
  }

  step(...actions: ActionList[]) {
    stepRun(contest, this.run, actions, this.events);
    return this;
  }

  play(seconds: number, ...actions: ActionList[]) {
    for (let tick = 0; tick < Math.round(seconds * 60); tick++) this.step(...actions);
    return this;
  }

  /** Gives the seconds that it took; infinite after five minutes. */
  timeUntil(isSo: () => unknown, ...actions: ActionList[]) {
    for (let ticks = 0; ticks <= 18_000; ticks++) {
      if (isSo()) return ticks / 60;
      this.step(...actions);
    }
    return Number.POSITIVE_INFINITY;
  }

  toFight() {
    this.timeUntil(() => this.state.phase === "fight" || this.result);
    return this;
  }

  /** Puts a seat's shell there, to strike in the next tick. */
  shell(seat: number, { x, y }: Point) {
    const unspent = { shooter: 0, glancedOff: null, spent: false, heading: 0, speed: 1 };
    this.state.bullets.push({
      id: nextId(this.state),
      x,
      y,
      from: { x, y },
      player: seat,
      ...unspent,
    });
    return this;
  }

  /** Those seats' tanks are all destroyed in one tick, each by the seat after it. */
  destroy(...seats: number[]) {
    const { players } = this.state;
    for (const seat of seats) {
      players[seat].hits = 1;
      this.shell((seat + 1) % players.length, this.tank(seat));
    }
    return this.step();
  }

  heard(name: string) {
    return this.events.filter((event) => event.name === name);
  }
}
