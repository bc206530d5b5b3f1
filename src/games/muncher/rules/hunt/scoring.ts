/** Pip scores as in a maze, and for a getaway. The others score for catching him, and for helping. */

import { indexOf, stepsFrom } from "../../model/cells.ts";
import { touches } from "../maze/collide-with-keepers.ts";
import { type Events, type HuntState, isSteered } from "../state.ts";

/** Every player who touches Pip has the catch. One who is close has an assist, whoever caught him. */
export function scoreCatch(state: HuntState, events: Events): void {
  const { hunt, setup } = state;
  const { points, assistWithin } = hunt.tuning;
  const [pip] = state.heroes;
  const steps = stepsFrom(setup.map.ground, pip);
  hunt.timesCaught++;
  for (const keeper of state.keepers.filter(isSteered)) {
    const { x, y, player } = keeper;
    const tally = hunt.tallies[player];
    const isClose = (steps[indexOf(setup.map.ground, keeper)] ?? Infinity) <= assistWithin;
    if (!tally || keeper.isFleeing || !isClose) continue;
    const feat = touches(state, keeper, pip) ? "catch" : "assist";
    tally[feat === "catch" ? "catches" : "assists"]++;
    tally.points += points[feat];
    events.oneShot(feat, { x, y, player, value: points[feat] });
  }
}

export function bankTurn({ hunt, heroes: [pip] }: HuntState, events: Events): void {
  const tally = hunt.tallies[pip.player];
  if (!tally) return;
  if (hunt.timesCaught === 0) {
    const value = hunt.tuning.points.getaway;
    tally.getaways++;
    pip.tally.points += value;
    events.oneShot("getaway", { x: pip.x, y: pip.y, player: pip.player, value });
  }
  for (const key of ["food", "keepers", "fruit", "points"] as const) tally[key] += pip.tally[key];
}

export function isTurnOver({ phase }: HuntState): boolean {
  return phase === "turn-over" || phase === "over";
}

/** By seat, with what Pip has scored in the turn so far. */
export function huntScores(state: HuntState): number[] {
  const [pip] = state.heroes;
  const unbanked = isTurnOver(state) ? 0 : pip.tally.points;
  return state.hunt.tallies.map(
    ({ points }, seat) => points + (seat === pip.player ? unbanked : 0),
  );
}
