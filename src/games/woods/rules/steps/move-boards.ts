import { ticks } from "../../../../shared/time.ts";
import { activeHeroes, type Events, type WoodsState } from "../state.ts";
import { sweepDown, sweepSideways, sweepUp } from "./collision.ts";
import { boardAt, isAboutToRestart } from "./paths.ts";

export function moveBoards(state: WoodsState, events: Events): void {
  const { clock, setup } = state;
  const warning = ticks(setup.tuning.boardWarning);
  for (const hero of activeHeroes(state)) {
    hero.moved = { x: 0, y: 0 };
    const board = setup.map.boards[hero.board ?? -1];
    if (!board) continue;
    const before = boardAt(setup.map, board, clock - 1);
    const now = boardAt(setup.map, board, clock);
    if (now.lap !== before.lap) continue;

    hero.moved = { x: now.x - before.x, y: now.y - before.y };
    sweepSideways(state, hero, hero.moved.x);
    if (hero.moved.y < 0) sweepUp(state, hero, hero.moved.y, 0);
    else sweepDown(state, hero, hero.moved.y);

    const wasEnding = isAboutToRestart(setup.map, board, clock - 1, warning);
    if (!wasEnding && isAboutToRestart(setup.map, board, clock, warning))
      events.oneShot("board-warning");
  }
}
