/** One touch of anything sharp or alive, or a fall out of the level, and a hero is out. */

import { TILE } from "../../../../shared/games/woods/level.ts";
import { footOf, Tile } from "../../../../shared/games/woods/terrain.ts";
import { about, activeHeroes, type Events, type Hero, type WoodsState } from "../state.ts";
import { cellsUnder, centredAt, HERO, hurtBoxOf, overlap, standingAt } from "./boxes.ts";
import { knivesInFlight } from "./fly-knives.ts";
import { hurtBoxOfMonster, prowlersNear } from "./move-monsters.ts";
import { baseOf, shareOut } from "./spring-spikes.ts";

const HEIGHT = { thorns: 7, hangingThorns: TILE, spikes: 10 };
const HALF_WIDTH = 6;

export function hurtHeroes(state: WoodsState, events: Events): void {
  if (state.outcome) return;
  for (const hero of activeHeroes(state)) {
    const fell = hero.y - HERO.height > state.setup.map.height * TILE;
    if (!fell && !isHurt(state, hero)) continue;
    hero.status = "fallen";
    state.deaths++;
    if (activeHeroes(state).length === 0) state.loss ??= fell ? "fell" : "hurt";
    events.oneShot(fell ? "fall" : "hurt", about(hero));
  }
}

function isHurt(state: WoodsState, hero: Hero): boolean {
  const { terrain } = state;
  const self = hurtBoxOf(hero);
  const hazards = prowlersNear(state, hero).map(hurtBoxOfMonster);
  for (const cell of cellsUnder(terrain, self, Tile.thorns | Tile.hangingThorns)) {
    const height = terrain.cells[cell] === Tile.thorns ? HEIGHT.thorns : HEIGHT.hangingThorns;
    hazards.push(standingAt(footOf(terrain, cell), HALF_WIDTH, height));
  }
  for (const spikes of state.spikes) {
    const height = HEIGHT.spikes * shareOut(state, spikes);
    hazards.push(standingAt(baseOf(state, spikes), HALF_WIDTH, height));
  }
  for (const knife of knivesInFlight(state)) hazards.push(centredAt(knife, HALF_WIDTH, 2));
  return hazards.some((hazard) => overlap(hazard, self));
}
