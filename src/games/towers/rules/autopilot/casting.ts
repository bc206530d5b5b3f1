/** When and where to use an ability: on a good crowd, or once some enemy is past half way. */

import type { Command } from "../../../../shared/actions.ts";
import { distance, type Point } from "../../../../shared/geometry.ts";
import { commands } from "../../model/commands.ts";
import { centreOf, groundOf, isRoad } from "../../model/ground.ts";
import { type Ability, ENEMY_KINDS } from "../../model/kinds.ts";
import type { TowerSetup } from "../../model/setup.ts";
import { EntityType, FULL, type TowerEntity, type TowerHud } from "../../model/snapshot.ts";
import { abilitiesIn, enemyOf } from "../../model/tuning/tuning.ts";
import type { findLanes } from "./lanes.ts";

/** So many enemies under one barrage are worth it wherever they are. */
const CROWD = 12;
/** The part of the way after which an enemy is a worry. */
const WORRY = 0.55;

interface Sighting extends Point {
  heading: Point;
  speed: number;
  isStoppable: boolean;
  /** The fraction of its way that is behind it. */
  progress: number;
}

export function chooseCast(
  setup: TowerSetup,
  lanes: ReturnType<typeof findLanes>,
  { hud, entities }: { hud: TowerHud; entities: readonly TowerEntity[] },
  player: number,
): Command | null {
  const ready = abilitiesIn(setup.tuning).filter(
    (one) => hud.players[player]?.cooldowns[one] === 0,
  );
  if (ready.length === 0) return null;
  const enemies = entities
    .filter(({ type }) => type === EntityType.enemy)
    .map((entity) => sight(setup, lanes, entity));
  for (const ability of ready) {
    const cell = AIMS[ability](setup, enemies, hud);
    if (cell !== undefined) return commands.cast(cell, ability);
  }
  return null;
}

function sight(
  setup: TowerSetup,
  lanes: ReturnType<typeof findLanes>,
  entity: TowerEntity,
): Sighting {
  const { speed, flight, steady } = enemyOf(setup.tuning, ENEMY_KINDS[entity.variant] ?? "normal");
  const at = { x: entity.x / FULL, y: entity.y / FULL };
  const middle = { x: Math.floor(at.x) + 0.5, y: Math.floor(at.y) + 0.5 };
  const progress = lanes
    .flatMap(({ roads, flights }) => (flight === "direct" ? flights : roads))
    .map((lane) => (lane.coverFrom(middle, 0.75)[0] ?? 0) / (lane.points.length || 1));
  return {
    ...at,
    heading: { x: entity.headingX / FULL, y: entity.headingY / FULL },
    speed,
    isStoppable: !flight && !steady,
    progress: Math.max(...progress),
  };
}

function ahead({ x, y, heading }: Sighting, cells: number): Point {
  return { x: x + heading.x * cells, y: y + heading.y * cells };
}

/** The cell with the highest score, if that is at least 1. */
function bestCell({ map }: TowerSetup, scoreAt: (centre: Point, cell: number) => number) {
  const scores = Array.from({ length: map.width * map.height }, (_, cell) =>
    scoreAt(centreOf(map, cell), cell),
  );
  const best = Math.max(...scores);
  return best >= 1 ? scores.indexOf(best) : undefined;
}

function sumWithin<Item extends Point>(
  items: readonly Item[],
  centre: Point,
  radius: number,
  worthOf: (item: Item) => number,
): number {
  return items.reduce(
    (sum, item) => (distance(item, centre) <= radius ? sum + worthOf(item) : sum),
    0,
  );
}

const isWorry = ({ progress }: Sighting) => progress > WORRY;

type Aim = (setup: TowerSetup, enemies: readonly Sighting[], hud: TowerHud) => number | undefined;

const AIMS: Record<Ability, Aim> = {
  barrage(setup, enemies) {
    const { radius = 0, seconds = 0 } = setup.tuning.abilities?.barrage ?? {};
    const landing = enemies.map((enemy) => ({
      ...enemy,
      ...ahead(enemy, (enemy.speed * seconds) / 2),
    }));
    const worthOf = (enemy: Sighting) => (isWorry(enemy) ? enemy.progress : 1 / CROWD);
    return bestCell(setup, (centre) => sumWithin(landing, centre, radius, worthOf));
  },

  barricade(setup, enemies, { towers }) {
    const { map } = setup;
    const walkers = enemies.filter((enemy) => enemy.isStoppable && isWorry(enemy));
    const stops = walkers.map((enemy) => ({ ...enemy, ...ahead(enemy, 0.7) }));
    return bestCell(setup, (centre, cell) => {
      const progress = Math.max(
        0,
        ...stops.map((stop) => (distance(stop, centre) < 0.6 ? stop.progress : 0)),
      );
      const isCovered = () =>
        towers.some((one) => distance(centreOf(map, one.cell), centre) < one.range);
      return progress > 0 && isRoad(groundOf(map, cell)) && isCovered() ? 1 + progress : 0;
    });
  },

  rally(setup, enemies, { towers }) {
    if (!enemies.some(isWorry)) return undefined;
    const { radius = 0 } = setup.tuning.abilities?.rally ?? {};
    const busy = towers
      .map((tower) => ({ ...tower, ...centreOf(setup.map, tower.cell) }))
      .filter(
        (tower) =>
          tower.kind !== "beacon" && enemies.some((one) => distance(one, tower) <= tower.range),
      );
    return bestCell(setup, (centre) => sumWithin(busy, centre, radius, ({ refund }) => refund));
  },
};
