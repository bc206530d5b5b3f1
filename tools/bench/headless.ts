/** Measures how much faster than real time each 60 Hz game's first level is re-run and verified. */

import { GAME_IDS, GAMES } from "../../src/games/registry.ts";
import { parseReplay } from "../../src/worker/core/recording.ts";
import { verify } from "../../src/worker/core/verify.ts";
import { loadDefinition } from "../../src/worker/load-game.ts";
import { accepted, range } from "../../tests/worker/rounds.ts";
import { autoplay } from "./parts/autoplay.ts";
import { median, report } from "./parts/figures.ts";

const TARGET = 1000;
const RUNS = 15;

console.log(`The autopilot's level 1, replayed: the median of ${RUNS} runs, in processor time`);
for (const id of GAME_IDS.filter((game) => GAMES[game].ticksPerSecond === 60)) {
  const game = await loadDefinition(id);
  const replay = await autoplay(id, { level: 1 });
  const microseconds = range(RUNS).map(() => {
    const before = process.cpuUsage();
    accepted(verify(accepted(parseReplay(game, replay))));
    const { user, system } = process.cpuUsage(before);
    return user + system;
  });
  const seconds = replay.ticks / game.ticksPerSecond;
  const speed = (seconds * 1e6) / median(microseconds);
  const figure = `${speed.toFixed(0)} × real time`;
  report(`${id}, ${seconds.toFixed(0)} s`, figure, `${TARGET} ×`, speed >= TARGET);
}
