/**
 * A small level drawn in ASCII, and a round in it. The drawing is the bottom left of the level, so
 * its last row is row 13, and a hero who stands on that row has its feet at FLOOR.
 */

import * as v from "valibot";
import { TILE, type WoodsLevel } from "../../../../src/games/woods/model/level.ts";
import { setupSchema } from "../../../../src/games/woods/model/setup.ts";
import { EntityType, WOODS_ENTITIES } from "../../../../src/games/woods/model/snapshot.ts";
import woods from "../../../../src/games/woods/rules/index.ts";
import type { WoodsState } from "../../../../src/games/woods/rules/state.ts";
import type { ActionList } from "../../../../src/shared/actions.ts";
import type { GameEvent } from "../../../../src/shared/events.ts";
import type { RoundRequest } from "../../../../src/shared/round.ts";
import { type Run, stepRun } from "../../../../src/worker/core/run.ts";

export const FLOOR = 13 * TILE;
export const FLAT = ["..H", "#".repeat(60)];
/** Ticks before an automatic run starts. */
export const READYING = 72;

type Options = Partial<WoodsLevel> &
  Pick<Partial<RoundRequest>, "players" | "difficulty" | "devices" | "isOnline">;

export function setupOf(drawing: string[], options: Options = {}) {
  const { players = 1, difficulty = "normal", devices, isOnline, ...level } = options;
  const width = Math.max(16, ...drawing.map((row) => row.length));
  const sky = new Array(Math.max(14 - drawing.length, 0)).fill("");
  const tiles = [...sky, ...drawing].map((row) => row.padEnd(width, "."));
  const map: WoodsLevel = {
    ...{ name: "", chapter: 3, phase: 0, standingJump: false, slideAndThrow: false },
    ...{ width, height: tiles.length, tiles, boards: [], monsters: [], knives: [], hints: [] },
    ...level,
  };
  return v.parse(
    setupSchema,
    woods.prepare({ level: 99, players, difficulty, devices, isOnline, map }),
  );
}

export function room(drawing: string[], options?: Options): Round {
  return new Round(setupOf(drawing, options));
}

/** The x of the middle of a column. */
export function middleOf(column: number): number {
  return (column + 0.5) * TILE;
}

export function monster(kind, column: number, rest = {}) {
  return { kind, x: middleOf(column), y: FLOOR, stretch: 0, speed: 40, phase: 0, ...rest };
}

export class Round {
  readonly state: WoodsState;
  readonly events: GameEvent[] = [];
  private readonly run: Run;

  constructor(setup, seed = 1) {
    this.state = woods.create(setup, seed);
    this.run = { tick: 0, state: this.state, music: null, actions: [] };
  }

  get hero() {
    return this.state.heroes[0];
  }

  get partner() {
    return this.state.heroes[1];
  }

  get hud() {
    return woods.snapshot(this.state).hud;
  }

  /** A player's actions are a list, or the held ones as words: "right jump". */
  play(ticks: number, ...players: (string | ActionList)[]): this {
    const actions = this.state.heroes.map((_, player) => {
      const held = players[player] ?? [];
      return typeof held === "string" ? held.split(" ").filter(Boolean) : held;
    });
    for (let tick = 0; tick < ticks; tick++) stepRun(woods, this.run, actions, this.events);
    return this;
  }

  until(isDone: (round: this) => unknown, ...players: (string | ActionList)[]): this {
    for (let tick = 0; tick < 3000; tick++) {
      if (isDone(this)) return this;
      this.play(1, ...players);
    }
    throw new Error(`It never happened: ${isDone}`);
  }

  runTo(x: number): this {
    return this.until(({ hero, state }) => hero.x >= x || state.outcome, "right");
  }

  /** Holds the actions from the take-off until the landing, or the end of the round. */
  leap(held = "right jump"): this {
    return this.play(1, held).until(({ hero, state }) => hero.grounded || state.outcome, held);
  }

  /** Plays to the result. */
  finish(...players: (string | ActionList)[]) {
    return woods.result(this.until(({ state }) => woods.result(state), ...players).state);
  }

  retry(): Round {
    return new Round(v.parse(setupSchema, { ...this.state.setup, ...this.finish().retry.changes }));
  }

  heard(name: string): GameEvent[] {
    return this.events.filter((event) => event.name === name);
  }

  entities(type: keyof typeof EntityType) {
    const all = WOODS_ENTITIES.unpack(woods.snapshot(this.state).entities);
    return all.filter((entity) => entity.type === EntityType[type]);
  }
}
