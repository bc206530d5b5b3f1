/** A small round, drawn as rows of ground, that a test can arrange and play tick by tick. */

import { commands } from "../../../../src/games/towers/model/commands.ts";
import { TOWER_ENTITIES } from "../../../../src/games/towers/model/snapshot.ts";
import { tierOf } from "../../../../src/games/towers/model/tuning/tuning.ts";
import towers from "../../../../src/games/towers/rules/index.ts";
import { spawnEnemy } from "../../../../src/games/towers/rules/steps/spawn-enemy.ts";
import { ENEMIES } from "../../../../src/games/towers/rules/tuning/enemies.ts";
import type { Command } from "../../../../src/shared/actions.ts";
import type { GameEvent } from "../../../../src/shared/events.ts";
import { ticks } from "../../../../src/shared/time.ts";
import { stepRun } from "../../../../src/worker/core/run.ts";
import { designsAt, nameOf, ordersFor, SPECIALISTS } from "./designs.ts";
import { NO_EVENTS } from "./play.ts";

/** Cells 0 to 11 are above the road, and 12 to 23 are the road. Cell 24 is water. */
export const STRAIGHT = `
  ............
  S##########E
  ~...........
  ............
  ............`;

/** It has every tower and ability. */
const LAST_LEVEL = 20;

const DESIGNS = [...designsAt(1), ...SPECIALISTS];

export const group = (count, kind = "normal", every = 1) => ({ kind, count, every });

export function setupOf({
  ground = STRAIGHT,
  waves = [[group(1)]],
  money = 1000,
  switches,
  ...request
}) {
  const rows = ground.trim().split(/\s+/);
  const [width, height] = [rows[0].length, rows.length];
  const map = {
    name: "",
    land: "pasture",
    width,
    height,
    ground: rows,
    money,
    toughness: 1,
    waves,
    ...(switches && { switches }),
  };
  return towers.prepare({ level: LAST_LEVEL, players: 1, difficulty: "normal", map, ...request });
}

export class Scene {
  readonly events: GameEvent[] = [];
  readonly run;

  constructor({ seed = 1, ...choices } = {}) {
    this.run = { tick: 0, state: towers.create(setupOf(choices), seed), music: null, actions: [] };
  }

  get state() {
    return this.run.state;
  }

  get tuning() {
    return this.state.setup.tuning;
  }

  get hud() {
    return towers.snapshot(this.state).hud;
  }

  get entities() {
    return TOWER_ENTITIES.unpack(towers.snapshot(this.state).entities);
  }

  /** Plays one tick, with a list of commands for each player. */
  tick(...lists: Command[][]) {
    stepRun(towers, this.run, lists, this.events);
    return this;
  }

  order(...list: Command[]) {
    return this.tick(list);
  }

  start() {
    return this.order(commands.start());
  }

  wait(seconds: number) {
    for (let left = ticks(seconds); left > 0; left--) this.tick();
    return this;
  }

  until(isSo: () => unknown) {
    for (let left = ticks(300); !isSo(); left--) {
      if (left === 0) throw new Error(`It never came about: ${isSo}`);
      this.tick();
    }
    return this;
  }

  finish() {
    return towers.result(this.until(() => towers.result(this.state)).state);
  }

  /** Stands an enemy on the straight road for good, with all others of its kind. */
  stand(kind, column: number, health = 10_000) {
    const enemy = this.put(kind, column, health);
    this.tuning.enemies[kind].speed = 0;
    return enemy;
  }

  /** Puts an enemy on the straight road, from where it walks on. */
  put(kind, column: number, health = 10_000) {
    for (const one of [kind, ENEMIES[kind].brood?.kind ?? kind]) {
      this.tuning.enemies[one] ??= { ...ENEMIES[one] };
    }
    const place = { from: 12 + column, to: 13 + column, along: 0, heading: { x: 1, y: 0 } };
    const figures = { x: column + 0.5, health, fullHealth: health };
    return Object.assign(spawnEnemy(this.state, kind, NO_EVENTS), place, figures);
  }

  /** Builds a tower of a kind's first tier, or of a specialisation, and returns its figures. */
  build(cell: number, name: string) {
    const design = DESIGNS.find((one) => nameOf(one) === name);
    this.order(...ordersFor(design, cell));
    return tierOf(this.tuning, design);
  }

  heard(name: string) {
    return this.events.filter((event) => event.name === name);
  }
}
