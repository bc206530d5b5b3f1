/** The autopilot playing one level after another, silently, behind a game's menu. */

import { numberedLevels } from "../../games/levels.ts";
import { modeOf } from "../../games/modes.ts";
import { GAMES, type GameId } from "../../games/registry.ts";
import { partyOfSize } from "../../shared/party.ts";
import { seatsOf } from "../../shared/seating.ts";
import { reducesMotion } from "../platform/device-features.ts";
import { proportionsOf } from "../render/painter.ts";
import { prepareRound, randomSeed } from "./prepare-round.ts";
import { SessionRunner } from "./session-runner.ts";

/**
 * `chosen` overrides the mode. Returns a stop function. The demo is decorative, so errors are
 * ignored.
 */
export function runDemo(game: GameId, host: HTMLElement, chosen?: string): () => void {
  const { demo } = GAMES[game];
  const { mode = chosen, levels = numberedLevels(game, mode).count, players = 2 } = demo ?? {};
  const { contest, players: range } = modeOf(game, mode);
  const seats = seatsOf(partyOfSize(contest ? range.max : players, 0));
  let isStopped = false;
  let dispose = () => {};

  async function play(level: number): Promise<void> {
    const config = await prepareRound(game, {
      level,
      mode,
      difficulty: "normal",
      seats,
      options: {},
    });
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
