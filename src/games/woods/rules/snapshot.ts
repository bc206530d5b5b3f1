import type { Point } from "../../../shared/geometry.ts";
import type { Snapshot } from "../../../shared/snapshot.ts";
import { TICKS_PER_SECOND, ticks } from "../../../shared/time.ts";
import { MONSTER_KINDS } from "../model/level.ts";
import {
  EntityType,
  FULL,
  HERO_POSES,
  type HeroPose,
  SUBPIXELS,
  WOODS_ENTITIES,
  type WoodsEntity,
  type WoodsHud,
} from "../model/snapshot.ts";
import { ownPoints } from "./shares.ts";
import { activeHeroes, type Hero, ticksSpent, type WoodsState } from "./state.ts";
import { progressOf } from "./steps/fight-boss.ts";
import { knivesInFlight } from "./steps/fly-knives.ts";
import { liveMonsters } from "./steps/move-monsters.ts";
import { partyRules } from "./steps/party-rules.ts";
import { boardAt, isAboutToRestart } from "./steps/paths.ts";
import { baseOf, extensionOf } from "./steps/spring-spikes.ts";
import { doorIsOpen } from "./steps/touch-triggers.ts";

export function snapshot(state: WoodsState): Snapshot<WoodsHud> {
  const { setup, boss, outcome } = state;
  const hint = setup.map.hints.find(({ x, width }) =>
    activeHeroes(state).some((hero) => hero.x >= x && hero.x <= x + width),
  );
  return {
    entities: WOODS_ENTITIES.pack(entitiesOf(state)),
    terrain: state.terrain,
    hud: {
      stars: state.stars,
      fireflies: state.fireflies,
      seconds: Math.floor(ticksSpent(state) / TICKS_PER_SECOND),
      deaths: setup.attempt.deaths + state.deaths,
      checkpoint: state.checkpoint,
      doorIsOpen: doorIsOpen(state),
      scores: ownPoints(state),
      fallen: state.heroes.map((hero) => hero.status === "fallen"),
      canLand: state.heroes.map((hero) => partyRules(state).canLand(hero)),
      hint: (!outcome && hint?.kind) || null,
      boss: boss && { health: boss.health, heroHealth: boss.heroHealth },
      outcome,
      loss: state.loss,
    },
  };
}

function entitiesOf(state: WoodsState): WoodsEntity[] {
  const { map, tuning } = state.setup;
  const entities: WoodsEntity[] = [];
  const add = (type: number, number: number, at: Point, rest: Partial<WoodsEntity> = {}) => {
    const [x, y] = [Math.round(at.x * SUBPIXELS), Math.round(at.y * SUBPIXELS)];
    const id = number * 8 + type;
    entities.push({ id, x, y, type, variant: 0, pose: 0, facing: 1, progress: 0, ...rest });
  };

  for (const [variant, board] of map.boards.entries()) {
    const place = boardAt(map, board, state.clock);
    const progress = isAboutToRestart(map, board, state.clock, ticks(tuning.boardWarning))
      ? FULL
      : 0;
    add(EntityType.board, 2 * variant + (place.lap & 1), place, { variant, progress });
  }
  for (const spikes of state.spikes) {
    const progress = FULL * extensionOf(state, spikes);
    add(EntityType.spikes, spikes.cell, baseOf(state, spikes), { progress });
  }
  for (const { index, kind, facing, ...place } of liveMonsters(state)) {
    const pose = state.monsters[index]?.leap ? 1 : 0;
    add(EntityType.monster, index, place, { variant: MONSTER_KINDS.indexOf(kind), pose, facing });
  }
  for (const hero of state.heroes) {
    const { player, facing } = hero;
    const pose = HERO_POSES.indexOf(poseOf(hero, tuning.apexSpeed));
    const progress = hero.isTrailing ? FULL : 0;
    add(EntityType.hero, player, hero, { variant: player, pose, facing, progress });
  }
  for (const knife of knivesInFlight(state))
    add(EntityType.knife, knife.index, knife, { facing: -1 });
  for (const acorn of state.acorns) add(EntityType.acorn, acorn.id, acorn);
  for (const [place, symbol] of state.boss?.symbols.entries() ?? []) {
    const progress = progressOf(state, symbol);
    const rest = { variant: symbol.symbol, pose: place === 0 ? 1 : 0, progress };
    add(EntityType.symbol, symbol.id, { x: progress, y: 0 }, rest);
  }
  return entities;
}

function poseOf(hero: Hero, apexSpeed: number): HeroPose {
  if (hero.status !== "active") return hero.status;
  if (hero.slid > 0) return "slide";
  if (!hero.grounded) return Math.abs(hero.vy) < apexSpeed ? "apex" : hero.vy < 0 ? "rise" : "fall";
  return hero.vx === 0 ? "idle" : hero.vx * hero.facing < 0 ? "skid" : "run";
}
