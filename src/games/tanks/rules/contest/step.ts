import type { ActionList } from "../../../../shared/actions.ts";
import { shuffled } from "../../../../worker/core/random.ts";
import type { Events } from "../state.ts";
import { emitEngines } from "../steps/emit-sounds.ts";
import { movePlayer, steeringOf } from "../steps/move-players.ts";
import { runBattleTimers } from "../steps/run-timers.ts";
import { collectBonus, dropBonus } from "./bonuses.ts";
import { advancePhase, decideBout } from "./bouts.ts";
import { closeWalls } from "./closing-walls.ts";
import { updateEagles } from "./eagles.ts";
import { fire } from "./fire.ts";
import { flyShells } from "./fly-shells.ts";
import { workMortar } from "./mortar.ts";
import { respawn } from "./spawns.ts";
import { type ContestState, isMatchDecided } from "./state.ts";

export function step(state: ContestState, actions: readonly ActionList[], events: Events): void {
  runBattleTimers(state);
  advancePhase(state, events);
  if (state.phase === "fight") fight(state, actions, events);
  else for (const player of state.players) movePlayer(state, player, null);
  events.music(isMatchDecided(state) ? null : "versus");
}

function fight(state: ContestState, actions: readonly ActionList[], events: Events): void {
  // Whoever goes first gets a contested gap or bonus, so the order is drawn afresh for each tick.
  const players = shuffled(state.random, state.players);
  for (const player of players) respawn(state, player, events);
  for (const player of players) movePlayer(state, player, steeringOf(actions[player.index]));
  for (const player of players) fire(state, player, actions[player.index] ?? [], events);
  for (const player of players) workMortar(state, player, actions[player.index] ?? [], events);
  flyShells(state, events);
  for (const player of players) collectBonus(state, player, events);
  updateEagles(state);
  closeWalls(state, events);
  dropBonus(state, events);
  emitEngines(state, events);
  decideBout(state, events);
}
