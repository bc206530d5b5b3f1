/** A bonus lands at set times, about equally far from the two nearest sides, so it is fought over. */

import type { Point } from "../../../../shared/geometry.ts";
import { ticks } from "../../../../shared/time.ts";
import { pick } from "../../../../worker/core/random.ts";
import { ringOf } from "../../model/contest/rings.ts";
import type { ContestBonus } from "../../model/contest/setup.ts";
import {
  BONUS_RADIUS,
  CELL,
  centreOf,
  positionOf,
  separation,
  TANK_RADIUS,
} from "../../model/geometry.ts";
import type { Cell } from "../../model/level.ts";
import { STOPS_TANKS, Tile, tilesUnder } from "../../model/terrain.ts";
import { type Events, isActive, nextId, type PlayerTank } from "../state.ts";
import { manhattanDistance } from "../steps/lanes.ts";
import type { ContestState, Rival } from "./state.ts";

type Effect = (state: ContestState, player: Rival, tank: PlayerTank) => void;

const EFFECTS: Record<ContestBonus, Effect> = {
  star({ setup }, player) {
    if (player.tier < setup.tuning.bonuses.topTier) player.tier++;
  },
  helmet({ setup }, _, tank) {
    tank.shield = ticks(setup.tuning.bonuses.helmet);
  },
  tank({ setup }, player) {
    if (player.hits < setup.tuning.bonuses.mostHits) player.hits++;
  },
  shovel({ setup, eagles }, { side }) {
    const eagle = eagles[side];
    if (eagle) eagle.shovel = ticks(setup.tuning.bonuses.shovel);
  },
};

export function collectBonus(state: ContestState, player: Rival, events: Events): void {
  const { tank } = player;
  if (!isActive(tank)) return;
  const bonus = state.bonuses.find((one) => separation(one, tank) < TANK_RADIUS + BONUS_RADIUS);
  if (!bonus) return;
  state.bonuses = state.bonuses.filter((other) => other !== bonus);
  player.bonuses++;
  events.oneShot(bonus.kind, { ...positionOf(bonus), player: player.index });
  EFFECTS[bonus.kind](state, player, tank);
}

export function dropBonus(state: ContestState, events: Events): void {
  const { every, lasts, kinds } = state.setup.tuning.bonuses;
  if (state.elapsed === 0 || state.elapsed % ticks(every) !== 0) return;
  const place = pick(
    state.random,
    openPlaces(state).filter((open) => isContested(state, open)),
  );
  // Fallen forts stay down.
  const kind = pick(
    state.random,
    kinds.filter((one) => one !== "shovel" || state.rings === 0),
  );
  if (!place || !kind) return;
  state.bonuses.push({ id: nextId(state), ...place, kind, left: ticks(lasts) });
  events.oneShot("bonus-appears", place);
}

/** The centres of free cells, clear of the forts and of the outermost ring that is left. */
function openPlaces({ setup: { map }, terrain, rings }: ContestState): Point[] {
  const cells = Array.from(
    { length: map.width * map.height },
    (_, index): Cell => [index % map.width, Math.floor(index / map.width)],
  );
  return cells
    .filter((cell) => ringOf(map, cell) > rings)
    .map(centreOf)
    .filter((place) => !(tilesUnder(terrain, place, TANK_RADIUS) & (STOPS_TANKS | Tile.fort)));
}

function isContested({ players }: ContestState, place: Point): boolean {
  const ranges = players
    .flatMap(({ tank, side }) => (tank ? [{ side, range: manhattanDistance(tank, place) }] : []))
    .sort((a, b) => a.range - b.range);
  const [nearest] = ranges;
  const rival = ranges.find(({ side }) => side !== nearest?.side);
  if (!nearest || !rival) return false;
  return nearest.range >= 2 * CELL && rival.range - nearest.range <= CELL;
}
