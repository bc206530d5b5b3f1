/** The autopilot playing one level after another, silently, behind a game's menu. */

import { GAMES, type GameId } from "../../games/registry.ts";
import { reducesMotion } from "../platform/device-features.ts";
import { proportionsOf } from "../render/painter.ts";
import { prepareRound, randomSeed } from "./prepare-round.ts";
import { SessionRunner } from "./session-runner.ts";

/**
 * `chosen` overrides the mode. Returns a stop function. The demo is decorative, so errors are
 * ignored.
 */
export function runDemo(game: GameId, host: HTMLElement, chosen?: string): () => void {
  const { modes, demo } = GAMES[game];
  const hasPartner = modes.usual.players.includes("partner");
  const { mode = chosen, levels = modes.usual.levels.count } = demo ?? {};
  const seats = Array.from({ length: hasPartner || mode ? 2 : 1 }, () => ({
    name: "",
    computer: true,
  }));
  let isStopped = false;
  let dispose = () => {};

  async function play(level: number): Promise<void> {
    const config = await prepareRound(game, { level, mode, difficulty: "normal", seats });
    const runner = await SessionRunner.open(game, { kind: "start", config });
    if (isStopped) return runner.close();
    dispose();
    const { aspect, tallestAspect = aspect } = proportionsOf(runner.size, true);
    host.style.setProperty("--aspect", String(aspect));
    host.style.setProperty("--tallest-aspect", String(tallestAspect));
    const unmount = runner.mount(host, false);
    dispose = () => {
      unmount();
      runner.close();
    };
    runner.running = !reducesMotion();
    runner.frame.subscribe(({ result }) => result && start((level % levels) + 1));
  }
  const start = (level: number) => play(level).catch(() => undefined);

  void start(1 + (randomSeed() % levels));
  return () => {
    isStopped = true;
    dispose();
  };
}
