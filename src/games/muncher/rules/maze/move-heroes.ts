import { CELL } from "../../model/snapshot.ts";
import { type Events, freeHeroes, type MazeState } from "../state.ts";
import { run } from "./run.ts";

export function moveHeroes(state: MazeState, events: Events): void {
  for (const hero of freeHeroes(state)) {
    const { x: xBefore, isMoving: wasMoving } = hero;
    run(state.setup, hero, state.setup.tuning.speeds.hero);

    const { x, y, player } = hero;
    if (Math.abs(x - xBefore) > CELL) events.oneShot("tunnel", { x, y, player });
    if (wasMoving && !hero.isMoving) events.oneShot("bump", { x, y, player });
  }
}
