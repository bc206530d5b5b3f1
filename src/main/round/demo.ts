/** The autopilot playing one level after another, silently, behind a game's menu. */

import { GAMES, type GameId } from "../../games/registry.ts";
import { reducesMotion } from "../platform/comforts.ts";
import { proportionsOf } from "../render/painter.ts";
import { Projector } from "./projector.ts";
import { randomSeed, settleTerms } from "./terms.ts";

/**
 * `chosen` is a mode to show in place of the levels. Returns the function that ends it. The demo is
 * only scenery, so if it fails it just stays away.
 */
export function runDemo(game: GameId, host: HTMLElement, chosen?: string): () => void {
  const { modes, demo } = GAMES[game];
  const hasPartner = modes.usual.players.includes("partner");
  const { mode = chosen, levels = modes.usual.levels.count } = demo ?? {};
  const seats = Array.from({ length: hasPartner || mode ? 2 : 1 }, () => ({
    name: "",
    computer: true,
  }));
  let isOver = false;
  let takeDown = () => {};

  async function play(level: number): Promise<void> {
    const terms = await settleTerms(game, { level, mode, difficulty: "normal", seats });
    const projector = await Projector.open(game, { kind: "start", terms });
    if (isOver) return projector.close();
    takeDown();
    const { aspect, tallestAspect = aspect } = proportionsOf(projector.size, true);
    host.style.setProperty("--aspect", String(aspect));
    host.style.setProperty("--tallest-aspect", String(tallestAspect));
    const unmount = projector.mount(host, false);
    takeDown = () => {
      unmount();
      projector.close();
    };
    projector.running = !reducesMotion();
    projector.frame.subscribe(({ result }) => result && start((level % levels) + 1));
  }
  const start = (level: number) => play(level).catch(() => undefined);

  void start(1 + (randomSeed() % levels));
  return () => {
    isOver = true;
    takeDown();
  };
}
