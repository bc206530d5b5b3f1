/** The autopilot's own copy of the level, with its hero alone in it, kept in step with snapshots. */

import type { ActionList } from "../../../../shared/actions.ts";
import { distance } from "../../../../shared/geometry.ts";
import { clamp } from "../../../../shared/numbers.ts";
import type { Snapshot, Terrain } from "../../../../shared/snapshot.ts";
import { TICKS_PER_SECOND, ticks } from "../../../../shared/time.ts";
import type { WoodsSetup } from "../../model/setup.ts";
import {
  EntityType,
  FULL,
  HERO_POSES,
  SUBPIXELS,
  WOODS_ENTITIES,
  type WoodsEntity,
  type WoodsHud,
} from "../../model/snapshot.ts";
import { Tile } from "../../model/terrain.ts";
import { create } from "../create.ts";
import { snapshot } from "../snapshot.ts";
import { standingHero, type WoodsState } from "../state.ts";
import { step } from "../step.ts";
import { HERO } from "../steps/boxes.ts";
import { boardAt } from "../steps/paths.ts";
import { heroOf, NO_EVENTS } from "./simulation.ts";

/** Pixels. A snapshot rounds positions by less than this. */
const TOLERANCE = 0.2;
const AIRBORNE = ["rise", "apex", "fall"];

export const poseOf = ({ pose }: WoodsEntity) => HERO_POSES[pose] ?? "idle";
const numberOf = ({ id }: WoodsEntity) => Math.floor(id / 8);

/** In pixels. */
export function entitiesIn({ entities }: Snapshot<WoodsHud>): WoodsEntity[] {
  const unpacked = WOODS_ENTITIES.unpack(entities);
  return unpacked.map((one) => ({ ...one, x: one.x / SUBPIXELS, y: one.y / SUBPIXELS }));
}

export class WorldModel {
  readonly state: WoodsState;
  private readonly firstClock: number;
  private lastSeen?: WoodsEntity;
  private terrain?: { seen: Terrain; bare: Terrain };

  constructor(setup: WoodsSetup) {
    this.state = create({ ...setup, players: 1 }, 0);
    this.firstClock = this.state.clock;
  }

  /** `held` is what the hero did since the last snapshot, and `self` is where that left it. */
  update(seen: Snapshot<WoodsHud>, entities: WoodsEntity[], self: WoodsEntity, held: ActionList) {
    const { state } = this;
    const ofType = (type: number) => entities.filter((entity) => entity.type === type);
    step(state, [held], NO_EVENTS);
    this.setTerrain(seen.terrain);
    Object.assign(state, {
      stars: seen.hud.stars,
      loss: null,
      outcome: null,
    });
    this.setClock(seen.hud.seconds, entities);
    this.placeHero(self, held);
    this.placeDangers(ofType(EntityType.monster), ofType(EntityType.knife), self);
    state.spikes = ofType(EntityType.spikes).map((spikes) => ({
      cell: numberOf(spikes),
      out: Math.round((spikes.progress / FULL) * ticks(state.setup.tuning.spikes.rising)),
      linger: ticks(state.setup.tuning.spikes.linger),
    }));
    this.lastSeen = self;
  }

  /** Without the pickups, since taking one copies the whole terrain. */
  private setTerrain(seen: Terrain): void {
    if (this.terrain?.seen !== seen) {
      const cells = seen.cells.map((tile) => tile & ~(Tile.star | Tile.firefly));
      this.terrain = { seen, bare: { ...seen, cells } };
    }
    this.state.terrain = this.terrain.bare;
  }

  /** The HUD gives the second. At first, the boards and patrols give the tick within it. */
  private setClock(seconds: number, entities: readonly WoodsEntity[]): void {
    const { state, firstClock } = this;
    const first = seconds * TICKS_PER_SECOND - state.setup.attempt.ticks;
    const setTick = (tick: number) => Object.assign(state, { tick, clock: firstClock + tick });
    if (this.lastSeen) {
      setTick(clamp(state.tick, first, first + TICKS_PER_SECOND - 1));
      return;
    }
    const timed = entities.filter(({ type }) => type !== EntityType.hero);
    const errors: number[] = [];
    while (errors.length < TICKS_PER_SECOND && errors.at(-1) !== 0) {
      const guessed = entitiesIn(snapshot(setTick(first + errors.length)));
      const guess = new Map(guessed.map((one) => [one.id, one]));
      errors.push(timed.reduce((sum, one) => sum + distance(one, guess.get(one.id) ?? one), 0));
    }
    setTick(first + errors.indexOf(Math.min(...errors)));
  }

  /** While the prediction holds it is kept, since it has the timers that a snapshot lacks. */
  private placeHero(self: WoodsEntity, held: ActionList): void {
    const { state } = this;
    const predicted = heroOf(state);
    if (predicted.status === "active" && distance(predicted, self) < TOLERANCE) return;
    const { map, tuning } = state.setup;
    const from = this.lastSeen ?? self;
    const speed = (moved: number, most: number) => clamp(moved * TICKS_PER_SECOND, -most, most);
    const grounded = !AIRBORNE.includes(poseOf(self));
    const board = map.boards.findIndex((each) => {
      const { x, y } = boardAt(map, each, state.clock);
      const isOver = self.x > x - HERO.halfWidth && self.x < x + each.width + HERO.halfWidth;
      return grounded && isOver && Math.abs(self.y - y) < 1;
    });
    state.heroes[0] = {
      ...standingHero(0, self),
      vx: poseOf(self) === "idle" ? 0 : speed(self.x - from.x, tuning.run),
      vy: grounded ? 0 : speed(self.y - from.y, tuning.bounceSpeed),
      facing: self.facing < 0 ? -1 : 1,
      grounded,
      board: board < 0 ? null : board,
      slid: poseOf(self) === "slide" ? 1 : 0,
      heldJump: held.includes("jump"),
    };
  }

  private placeDangers(monsters: WoodsEntity[], knives: WoodsEntity[], self: WoodsEntity): void {
    const { state } = this;
    const { map, tuning } = state.setup;
    state.monsters = state.monsters.map(({ leap }, index) => {
      const monster = monsters.find((one) => numberOf(one) === index);
      const leapLeft = leap || ticks(tuning.hopper.airtime);
      return { isOut: !monster, leap: monster?.pose ? leapLeft : 0 };
    });
    state.knives = map.knives.map(({ x }, index) => {
      const isDue = self.x > x - tuning.run * tuning.knife.warning;
      return knives.find((one) => numberOf(one) === index)?.x ?? (isDue ? "gone" : "waiting");
    });
  }
}
