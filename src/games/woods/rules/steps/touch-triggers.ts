import { Chapter, STARS_PER_LEVEL, TILE } from "../../model/level.ts";
import { footOf, SOLID, Tile } from "../../model/terrain.ts";
import {
  activeHeroes,
  clearCells,
  type Events,
  type Hero,
  heroEvent,
  rejoin,
  type WoodsState,
} from "../state.ts";
import { type Box, bodyOf, cellsUnder, standingAt, touches } from "./boxes.ts";
import { freeSpotNear } from "./free-spot.ts";
import { partyRules } from "./party-rules.ts";

/** Pixels round the hero within which stars and fireflies are taken. */
const REACH = 3;
/** The trigger extends this far up, so that a lantern cannot be jumped over. */
const LANTERN_HEIGHT = 6 * TILE;

export function touchTriggers(state: WoodsState, events: Events): void {
  if (state.outcome) return;
  for (const hero of activeHeroes(state)) {
    take(state, hero, events);
    const [lantern] = cellsUnder(state.terrain, downTo(hero, LANTERN_HEIGHT), Tile.checkpoint);
    if (lantern !== undefined && isInSight(state, hero, lantern)) light(state, lantern, events);
    const [door] = cellsUnder(state.terrain, downTo(hero, TILE), Tile.door);
    if (door !== undefined && (!hero.atDoor || doorIsOpen(state)))
      touchDoor(state, hero, door, events);
    hero.atDoor = door !== undefined;
  }
}

/** The hero's collision box, extended downwards by `depth`. */
function downTo(hero: Hero, depth: number): Box {
  const { left, top, right, bottom } = bodyOf(hero);
  return { left, top, right, bottom: bottom + depth };
}

/** Line-of-sight test, so that a lantern is not lit through a floor. */
function isInSight({ terrain }: WoodsState, hero: Hero, cell: number): boolean {
  const foot = footOf(terrain, cell);
  return !touches(terrain, standingAt(foot, 1, Math.max(foot.y - hero.y, 0)), SOLID);
}

export function doorIsOpen({ setup, stars }: WoodsState): boolean {
  return setup.map.chapter !== Chapter.stars || stars >= STARS_PER_LEVEL;
}

function take(state: WoodsState, hero: Hero, events: Events): void {
  const { left, top, right, bottom } = bodyOf(hero);
  const reach = { left: left - REACH, top: top - REACH, right: right + REACH, bottom };
  for (const cell of cellsUnder(state.terrain, reach, Tile.star | Tile.firefly)) {
    const isStar = state.terrain.cells[cell] === Tile.star;
    const { x, y } = footOf(state.terrain, cell);
    state[isStar ? "stars" : "fireflies"]++;
    state.taken.push(cell);
    state.takenBy = { ...state.takenBy, [cell]: hero.player };
    clearCells(state, [cell]);
    events.oneShot(isStar ? "star" : "firefly", { x, y: y - TILE / 2, player: hero.player });
    if (isStar && state.stars === STARS_PER_LEVEL) events.oneShot("unlock");
  }
}

/** Any lantern, lit before or not, puts fallen and carried heroes back on their feet. */
function light(state: WoodsState, cell: number, events: Events): void {
  const place = footOf(state.terrain, cell);
  if (state.checkpoint !== cell) events.oneShot("checkpoint", place);
  state.checkpoint = cell;
  const { clock, taken, knockedOut } = state;
  state.atCheckpoint = { clock, taken: taken.length, knockedOut: knockedOut.length };
  for (const hero of state.heroes.filter(partyRules(state).rejoinsAtLantern)) {
    rejoin(state, hero, freeSpotNear(state, place), events);
  }
}

function touchDoor(state: WoodsState, hero: Hero, cell: number, events: Events): void {
  if (doorIsOpen(state)) {
    Object.assign(hero, footOf(state.terrain, cell), { status: "home" });
    events.oneShot("door", heroEvent(hero));
    return;
  }
  events.oneShot("door-shut", footOf(state.terrain, cell));
  if (!state.setup.tuning.doorForgives) state.loss = "door";
}
