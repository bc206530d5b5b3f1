/** Decides whether the first tank has met the goal. With several drivers, any may lead. */

import type { Outcome } from "../../../shared/round.ts";
import type { Zone } from "../model/level.ts";
import { UNIT } from "../model/snapshot.ts";
import { standingsOf } from "./standings.ts";
import { type ArenaState, atTank, type Events, type Shell, SIDE, type Tank } from "./state.ts";

export function countKill(state: ArenaState, { shooter, isPowered }: Shell): void {
  const { kind } = state.setup.map.goal;
  const counts = kind === "kills" || (kind === "powered-kills" && isPowered);
  if (counts && shooter === 0) state.progress++;
}

export function checkGoal(state: ArenaState, events: Events): void {
  const [pupil] = state.tanks;
  if (state.verdict || !pupil) return;
  followCourse(state, pupil, events);
  const outcome = outcomeOf(state, pupil);
  if (!outcome) return;
  state.verdict = { outcome, tick: state.tick };
  // A bots-only match always ends with the winning sound.
  const isWatched = state.setup.map.lesson === 0 && state.setup.players === 0;
  events.oneShot(isWatched ? "won" : outcome);
}

function followCourse(state: ArenaState, pupil: Tank, events: Events): void {
  const { goal } = state.setup.map;
  const zone = goal.kind === "course" ? goal.zones[state.progress] : undefined;
  if (!zone || pupil.status !== "alive" || !touches(pupil, zone)) return;
  state.progress++;
  events.oneShot("checkpoint", atTank(pupil));
}

function touches({ x, y }: Tank, zone: Zone): boolean {
  const spans = (at: number, from: number, length: number) =>
    at + SIDE > from * UNIT && at < (from + length) * UNIT;
  return spans(x, zone.x, zone.width) && spans(y, zone.y, zone.height);
}

function outcomeOf(state: ArenaState, pupil: Tank): Outcome | null {
  const { goal, ticks, lesson } = state.setup.map;
  const isTimeUp = state.tick >= ticks;
  if (lesson > 0 && pupil.status === "disqualified") return "lost";
  switch (goal.kind) {
    case "lead":
      return isTimeUp ? (leadsAlone(state) ? "won" : "lost") : null;
    case "survive":
      return pupil.deaths > 0 ? "lost" : isTimeUp ? "won" : null;
    default: {
      const needed = goal.kind === "course" ? goal.zones.length : goal.count;
      return state.progress >= needed ? "won" : isTimeUp ? "lost" : null;
    }
  }
}

function leadsAlone(state: ArenaState): boolean {
  const ours = Math.max(state.setup.players, 1);
  return standingsOf(state).every(({ place, tank }) => place > 1 || tank < ours);
}
