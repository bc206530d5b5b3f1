/** Kills heroes who touch a hazard or fall out of the level. */

import { TILE } from "../../model/level.ts";
import type { Hazard } from "../../model/snapshot.ts";
import { footOf, Tile } from "../../model/terrain.ts";
import { activeHeroes, type Events, type Hero, heroEvent, type WoodsState } from "../state.ts";
import { cellsUnder, centredAt, HERO, hurtBoxOf, overlap, standingAt } from "./boxes.ts";
import { knivesInFlight } from "./fly-knives.ts";
import { hurtBoxOfMonster, monstersNear } from "./move-monsters.ts";
import { partyRules } from "./party-rules.ts";
import { baseOf, extensionOf } from "./spring-spikes.ts";

const HEIGHT = { thorns: 7, hangingThorns: TILE, spikes: 10 };
const HALF_WIDTH = 6;

export function hurtHeroes(state: WoodsState, events: Events): void {
  if (state.outcome) return;
  for (const hero of activeHeroes(state)) {
    const fell = hero.y - HERO.height > state.setup.map.height * TILE;
    const cause = fell ? "fell" : hazardTouching(state, hero);
    if (!cause) continue;
    hero.status = "fallen";
    state.deaths++;
    if (!state.heroes.some(partyRules(state).canPlayOn)) state.loss ??= cause;
    events.oneShot(fell ? "fall" : "hurt", heroEvent(hero));
  }
}

function hazardTouching(state: WoodsState, hero: Hero): Hazard | null {
  const { terrain } = state;
  const self = hurtBoxOf(hero);
  for (const monster of monstersNear(state, hero)) {
    if (overlap(self, hurtBoxOfMonster(monster))) return "monster";
  }
  for (const cell of cellsUnder(terrain, self, Tile.thorns | Tile.hangingThorns)) {
    const height = terrain.cells[cell] === Tile.thorns ? HEIGHT.thorns : HEIGHT.hangingThorns;
    if (overlap(self, standingAt(footOf(terrain, cell), HALF_WIDTH, height))) return "thorns";
  }
  for (const spikes of state.spikes) {
    const height = HEIGHT.spikes * extensionOf(state, spikes);
    if (overlap(self, standingAt(baseOf(state, spikes), HALF_WIDTH, height))) return "spikes";
  }
  for (const knife of knivesInFlight(state)) {
    if (overlap(self, centredAt(knife, HALF_WIDTH, 2))) return "knife";
  }
  return null;
}
