/** A bout is a countdown, a fight and a verdict. Each starts on a fresh arena. */

import { TICKS_PER_SECOND, ticks } from "../../../../shared/time.ts";
import { buildTerrain } from "../../model/terrain.ts";
import type { Events } from "../state.ts";
import { placeAtStart } from "./spawns.ts";
import { type ContestState, isMatchDecided } from "./state.ts";

export function startBout(state: ContestState): void {
  const { map, tuning } = state.setup;
  state.terrain = { ...buildTerrain(map), revision: state.terrain.revision + 1 };
  state.eagles = map.eagles.map((cell) => ({
    cell,
    hits: tuning.eagle.hits,
    shield: 0,
    shovel: 0,
  }));
  state.bullets = [];
  state.bonuses = [];
  state.rotation++;
  state.phase = "countdown";
  state.wait = ticks(tuning.countdown);
  state.elapsed = 0;
  state.rings = 0;
  for (const player of state.players) placeAtStart(state, player);
}

export function advancePhase(state: ContestState, events: Events): void {
  if (state.phase === "fight") {
    state.elapsed++;
    return;
  }
  if (state.wait === 0) return;
  if (state.phase === "countdown" && state.wait % TICKS_PER_SECOND === 0) events.oneShot("count");
  if (--state.wait > 0) return;
  if (state.phase === "countdown") {
    state.phase = "fight";
    events.oneShot("start");
  } else if (!isMatchDecided(state)) {
    startBout(state);
  }
}

/** Runs after all of a tick's hits, so that sides which fall together draw. */
export function decideBout(state: ContestState, events: Events): void {
  const { mode, tuning } = state.setup;
  const health = mode === "teams" ? state.eagles : state.players;
  const standing = health.filter(({ hits }) => hits > 0);
  if (standing.length > 1 && state.elapsed < ticks(tuning.limit)) return;

  const most = Math.max(...health.map(({ hits }) => hits));
  const [leader, ...equals] = health.flatMap(({ hits }, side) => (hits === most ? [side] : []));
  const winner = equals.length > 0 ? null : (leader ?? null);
  state.bouts.push(winner);
  state.phase = "verdict";
  state.wait = ticks(tuning.verdict);
  state.bullets = [];
  for (const player of state.players) player.sight = null;
  events.oneShot(isMatchDecided(state) ? "won" : "bout-over");
}
