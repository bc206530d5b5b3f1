/** The real worker and its watchdog. `npm run build` must come first. */

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { ThreadChannel } from "../../../../../src/games/arena/cli/bots/thread-channel.ts";
import { LOG_LIMITS } from "../../../../../src/games/arena/model/bots/limits.ts";
import { TIMEOUT_MILLISECONDS } from "../../../../../src/games/arena/model/bots/watchdog.ts";
import { MAX_SOURCE_BYTES } from "../../../../../src/shared/round.ts";
import { scratchFolder } from "../../../../cli/command.ts";
import { playAll, repeated, scene } from "../../sandbox/stage.ts";

const BUILT = new URL("../../../../../build/cli/bot-thread.js", import.meta.url);
const DIARIST = "this.n = (this.n || 0) + 1; console.log(this.n, Math.random(), 'é😀'); this.up()";
const folder = scratchFolder();

test("after the watchdog ends the worker, the other bot has its memory", async () => {
  const hang = "Array.prototype.indexOf.call({ length: 2 ** 50 }, 1)";
  const channel = new ThreadChannel(BUILT, { ...TIMEOUT_MILLISECONDS, bot: 600 });
  const ticks = await playAll([`if (Date.now() === 400) { ${hang} }`, DIARIST], repeated(4), {
    channel,
  });
  const calm = await playAll(["", DIARIST], repeated(4));
  expect(ticks.map(([, turn]) => turn)).toEqual(calm.map(([, turn]) => turn));
  expect(ticks[2][0]).toMatchObject({ actions: ["disqualify"], error: { cause: "hang" } });
});

test("the largest sources and logs that ten bots can have get through", async () => {
  const code = `for (var i = 0; i < 50; i++) console.log("\\x01".repeat(4000)); //`;
  const sources = Array(10).fill(code.padEnd(MAX_SOURCE_BYTES, "\x01"));
  const options = { tanks: 10, channel: new ThreadChannel(BUILT) };
  const [turns] = await playAll(sources, [scene(...Array(10).fill({}))], options);
  expect(turns.flatMap(({ logs }) => logs)).toHaveLength(10 * LOG_LIMITS.tickLines);
});

test.each([
  ["is missing", null, /Cannot find module/],
  ["throws as it starts", "throw new Error('no engine')", /no engine/],
  ["never answers", "setInterval(() => {}, 1000)", /stopped answering/],
])("a worker that %s is a complaint about the sandbox", async (name, code, cause) => {
  const file = code ? folder.write(`${name}.mjs`, code) : "missing.mjs";
  const timeouts = { ...TIMEOUT_MILLISECONDS, ...(name === "never answers" && { worker: 200 }) };
  const channel = new ThreadChannel(pathToFileURL(join(folder.path, file)), timeouts);
  const { message } = await playAll([""], repeated(1), { channel }).catch((error) => error);
  expect(message).toMatch(/^the bots' sandbox: it cannot run: /);
  expect(message).toMatch(cause);
});
