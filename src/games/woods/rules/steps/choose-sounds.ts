import { MUSIC } from "../../model/snapshot.ts";
import { activeHeroes, type Events, type WoodsState } from "../state.ts";

export function chooseSounds(state: WoodsState, events: Events): void {
  // A lost round keeps its music, so that a quick retry does not break the tune.
  events.music(state.outcome === "won" ? "menu" : (MUSIC[state.setup.map.chapter - 1] ?? null));
  if (state.outcome) return;
  if (state.boss?.heroHealth === 1) events.sustain("heartbeat");
  if (activeHeroes(state).some(({ grounded, vx, slid }) => grounded && vx !== 0 && slid === 0)) {
    events.sustain("footsteps");
  }
}
