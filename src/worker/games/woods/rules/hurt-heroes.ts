/** One touch of anything sharp or alive, or a fall out of the level, and a hero is out. */

import { TILE } from "../../../../shared/games/woods/level.ts";
import { footOf, Tile } from "../../../../shared/games/woods/terrain.ts";
import { about, activeHeroes, type Events, type Hero, type WoodsState } from "../state.ts";
import { type Box, cellsUnder, centredAt, HERO, hurtBoxOf, overlap, standingAt } from "./boxes.ts";
import { knivesInFlight } from "./fly-knives.ts";
import { hurtBoxOfMonster, prowlers } from "./move-monsters.ts";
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
  const thorns = (kind: "thorns" | "hangingThorns"): Box[] =>
    cellsUnder(terrain, self, Tile[kind]).map((cell) =>
      standingAt(footOf(terrain, cell), HALF_WIDTH, HEIGHT[kind]),
    );
  const hazards = [
    ...thorns("thorns"),
    ...thorns("hangingThorns"),
    ...state.spikes.map((spikes) =>
      standingAt(baseOf(state, spikes), HALF_WIDTH, HEIGHT.spikes * shareOut(state, spikes)),
    ),
    ...prowlers(state).map(hurtBoxOfMonster),
    ...knivesInFlight(state).map((knife) => centredAt(knife, HALF_WIDTH, 2)),
  ];
  return hazards.some((hazard) => overlap(hazard, self));
}
