import type { Events, WoodsState } from "../state.ts";

export function decideRound(state: WoodsState, events: Events): void {
  if (state.outcome) return;
  const isWon = state.boss?.health === 0 || state.heroes.some((hero) => hero.status === "home");
  if (!isWon && !state.loss) return;

  state.outcome = isWon ? "won" : "lost";
  state.decidedAt = state.tick;
  if (isWon) state.loss = null;
  if (isWon && state.boss) events.oneShot(state.setup.map.phase === 3 ? "boss-falls" : "roar");
  events.oneShot(state.outcome);
}
