/** Runs bots in this very thread, on scenes set by hand. Nothing here may hang. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Supervisor } from "../../../../src/games/arena/model/bots/supervisor.ts";
import { matchLevel } from "../../../../src/games/arena/model/level.ts";
import { ARENA_ENTITIES, EntityType, UNIT } from "../../../../src/games/arena/model/snapshot.ts";
import { compileMetered } from "../../../../src/games/arena/sandbox/metering/fuel.ts";
import { SandboxService } from "../../../../src/games/arena/sandbox/service.ts";
import { DIRECTION_NAMES } from "../../../../src/shared/actions.ts";

const WASM = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
const code = compileMetered(readFileSync(WASM));

const NAMES = "Ann Bob Cy Di Ed Flo Gus Hal Ida Jo".split(" ");

export function directChannel(announce = (_bot) => {}) {
  const service = new SandboxService(code, announce);
  return {
    async ask(request) {
      const reply = await service.answer(request);
      if (reply.kind === "failed") throw new Error(reply.message);
      return reply;
    },
    end() {},
  };
}

/** Positions are in units. Tanks come first, and are numbered in order. */
export function scene(...entities) {
  const full = { health: 100, armed: 30, stamina: 60 };
  return ARENA_ENTITIES.pack(
    entities.map(({ x = 0, y = 0, facing = "up", ...rest }, index) => ({
      ...{ id: index + 1, type: EntityType.tank, tank: index, ...full, ...rest },
      ...{ x: x * UNIT, y: y * UNIT, facing: DIRECTION_NAMES.indexOf(facing) },
    })),
  );
}

export const DUEL = scene({ x: 50, y: 50 }, { x: 20, y: 90 });

export function botsConfig(
  sources,
  { tanks = 2, players = 0, seed = 1, isDebugging = false } = {},
) {
  const setup = { players, names: NAMES.slice(0, tanks), map: matchLevel() };
  return { setup, seed, sources, isDebugging };
}

/** Every bot's turn, for each scene. */
export async function playAll(sources, scenes, options = {}) {
  const botRunner = new Supervisor(
    options.channel ?? directChannel(),
    botsConfig(sources, options),
  );
  const ticks = [];
  for (const entities of scenes) ticks.push(await botRunner.play(entities));
  botRunner.close();
  return ticks;
}

/** The turns of a bot that drives the first tank. */
export async function play(source, scenes = [DUEL], options = {}) {
  return (await playAll([source], scenes, options)).map(([turn]) => turn);
}

export async function firstTurn(source, entities = DUEL, options = {}) {
  return (await play(source, [entities], options))[0];
}

/** What an expression comes to in each tick, after some statements. */
export async function values(expression, scenes = [DUEL], { before = "", ...options } = {}) {
  const turns = await play(`${before}; console.log([${expression}]);`, scenes, options);
  return turns.map(({ logs, error }) => error ?? JSON.parse(logs[0] ?? "[]")[0]);
}

export async function value(expression, entities = DUEL, options = {}) {
  return (await values(expression, [entities], options))[0];
}

export function repeated(count, entities = DUEL) {
  return Array.from({ length: count }, () => entities);
}
