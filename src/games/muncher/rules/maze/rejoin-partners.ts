/** While one hero plays on, a caught one with a life left comes back at the start, shielded. */

import { countDown, ticks } from "../../../../shared/time.ts";
import type { Events, MazeState } from "../state.ts";
import { heroAtStart } from "./start-positions.ts";

export function rejoinPartners(state: MazeState, events: Events): void {
  const { rejoin, shield } = state.setup.tuning;
  for (const hero of state.heroes) {
    hero.shield = countDown(hero.shield);
    if (hero.caught === null) continue;
    hero.caught++;
    if (hero.lives === 0 || hero.caught < ticks(rejoin)) continue;
    Object.assign(hero, heroAtStart(state, hero.player), { shield: ticks(shield) });
    events.oneShot("rejoin", { x: hero.x, y: hero.y, player: hero.player });
  }
}
