/**
 * Chooses where to go, a few times a second. Every post and bonus within reach gets a cost in
 * ticks, and the cheapest wins. Enemies near the eagle come first, and the autopilot strays only as
 * far as the others leave it time to get back.
 */

import { type Direction, HALF_CELL, type Point } from "../../../../shared/games/tanks/geometry.ts";
import { BONUS_KINDS, type BonusKind, Flag } from "../../../../shared/games/tanks/snapshot.ts";
import type { Terrain } from "../../../../shared/snapshot.ts";
import { EagleWatch } from "./eagle-watch.ts";
import { NEVER } from "./forecast.ts";
import { forEachPost, type Post } from "./posts.ts";
import { isSafeShot } from "./safe-shot.ts";
import { crossingAt, placeOf, Search } from "./search.ts";
import { isSurely, type SeenTank, type Sight } from "./sight.ts";
import { Tolls } from "./tolls.ts";

export const K = {
  urgency: 0.7,
  stray: 1,
  grace: 60,
  keep: 25,
  keepPost: 10,
  bonus: 1,
  toll: 1,
  long: 70,
  snap: 24,
};
const NEARBY_CROSSINGS = 500;
const FAR_CROSSINGS = 20_000;
/** Ticks. */
const PLAN_LASTS = 10;
const JOURNEY_LASTS = 120;
const PARTNERS_ENEMY = 80;
const PATIENCE = 900;
const REFUSED = 90;
const BONUS_WORTH: Record<BonusKind, number> = {
  helmet: 100,
  clock: 220,
  shovel: 200,
  star: 250,
  grenade: 250,
  tank: 200,
  pistol: 350,
};
const POSTS_TRIED = 4;

export interface Plan {
  /** The crossings still to drive through. */
  route: number[];
  /** Which way to face at the end of the route, and the id of the enemy to be shot. */
  facing: Direction | null;
  target: number | null;
  until: number;
}

export class Planner {
  private readonly routes: Search;
  private readonly tolls: Tolls;
  private readonly watch: EagleWatch;

  constructor(terrain: Terrain) {
    this.routes = new Search(terrain);
    this.tolls = new Tolls(terrain);
    this.watch = new EagleWatch(terrain);
  }

  /** `quiet` is the number of ticks since an enemy was last destroyed. */
  plan(sight: Sight, last: Plan | null, now: number, quiet: number): Plan {
    const { routes, tolls, watch } = this;
    const { terrain, self } = sight;
    watch.update(sight, now);
    tolls.update(sight);
    const start = { crossing: crossingAt(terrain, self), cost: 0, direction: self.direction };
    routes.run([start], tolls.stepCost(sight), NEARBY_CROSSINGS);

    const caution = Math.max(1 - Math.max(quiet - PATIENCE, 0) / PATIENCE, 0);
    const threats = sight.enemies.map((enemy) => ({
      enemy,
      time: this.ticksToAttack(sight, enemy),
    }));
    const soonest = (except?: SeenTank) =>
      Math.min(...threats.map(({ enemy, time }) => (enemy === except ? NEVER : time)));
    const straying = (crossing: number, time: number) =>
      caution * K.stray * Math.max(watch.ticksToReturn(sight, crossing) - K.grace - time, 0);

    const posts: Post[] = [];
    const lastGoal = last?.route.at(-1);
    for (const { enemy, time } of threats) {
      const spare = Math.min(soonest(enemy), time + 150);
      const base = K.urgency * (time - soonest()) - (enemy.id === last?.target ? K.keep : 0);
      forEachPost(sight, routes, enemy, (crossing, facing, mark, toHit) => {
        const cost =
          base +
          toHit +
          K.toll * tolls.at(crossing) +
          straying(crossing, spare) -
          (crossing === lastGoal ? K.keepPost : 0);
        if (cost >= (posts[POSTS_TRIED - 1]?.cost ?? NEVER)) return;
        posts.push({ crossing, facing, enemy, mark, cost });
        posts.sort((one, other) => one.cost - other.cost).splice(POSTS_TRIED);
      });
    }
    const usable = posts.find((post) => isUsable(sight, post));
    const post = usable ?? posts[0];
    let best = post && {
      crossing: post.crossing,
      facing: post.facing as Direction | null,
      target: post.enemy.id as number | null,
      cost: post.cost + (usable ? 0 : REFUSED),
    };
    for (const bonus of sight.bonuses) {
      const crossing = crossingAt(terrain, bonus);
      if (
        sight.partner &&
        distance(sight.partner, bonus) < distance(self, bonus) &&
        !(bonus.flags & Flag.expiring)
      )
        continue;
      const worth = K.bonus * BONUS_WORTH[BONUS_KINDS[bonus.variant] ?? "star"];
      const cost =
        routes.costTo(crossing) +
        2 * straying(crossing, soonest()) -
        worth -
        (crossing === lastGoal ? K.keep : 0);
      if (cost < (best?.cost ?? NEVER)) best = { crossing, facing: null, target: null, cost };
    }
    if (best)
      return {
        route: routes.routeTo(best.crossing),
        facing: best.facing,
        target: best.target,
        until: now + PLAN_LASTS,
      };

    const quarry = threats.find(({ time }) => time === soonest())?.enemy;
    if (!quarry) return { route: [], facing: null, target: null, until: now + PLAN_LASTS };
    const remaining = (crossing: number) =>
      (2 * Math.max(distance(placeOf(terrain, crossing), quarry) - 4 * HALF_CELL, 0)) / self.speed;
    routes.run([start], tolls.stepCost(sight), FAR_CROSSINGS, remaining);
    const nearest = routes.reached.reduce((one, other) =>
      remaining(other) < remaining(one) ? other : one,
    );
    return {
      route: routes.routeTo(nearest),
      facing: null,
      target: quarry.id,
      until: now + JOURNEY_LASTS,
    };
  }

  private ticksToAttack(sight: Sight, enemy: SeenTank): number {
    const { self, partner } = sight;
    const held = isSurely(enemy, Flag.frozen) ? 180 : enemy.flags & Flag.appearing ? 50 : 0;
    const isPartners = partner && distance(partner, enemy) < distance(self, enemy);
    return this.watch.ticksToAttack(sight, enemy) + held + (isPartners ? PARTNERS_ENEMY : 0);
  }
}

function distance(one: Point, other: Point): number {
  return Math.abs(one.x - other.x) + Math.abs(one.y - other.y);
}

function isUsable(sight: Sight, { crossing, facing, enemy, mark }: Post): boolean {
  const enemies = [{ ...enemy, ...placeOf(sight.terrain, mark) }];
  const others = sight.partner ? [...enemies, sight.partner] : enemies;
  return isSafeShot(
    { ...sight, enemies, others, bullets: [] },
    placeOf(sight.terrain, crossing),
    facing,
  );
}
