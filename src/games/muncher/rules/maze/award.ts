import { MAX_LIVES } from "../../model/setup.ts";
import { type Events, type Hero, type MazeState, totalScoreOf } from "../state.ts";

/** Adds points, and an extra life when the score passes `extraLifeAt`. */
export function award(state: MazeState, hero: Hero, points: number, events: Events): void {
  const shortBy = state.setup.tuning.extraLifeAt - totalScoreOf(state, hero);
  hero.tally.points += points;
  if (shortBy <= 0 || shortBy > points) return;
  hero.lives = Math.min(hero.lives + 1, MAX_LIVES);
  events.oneShot("extra-life", { x: hero.x, y: hero.y, player: hero.player });
}
