/** The built sandbox in Chromium, held against the one in the command line. */

import { readdirSync, readFileSync } from "node:fs";
import { playMatch } from "../../../../src/games/arena/cli/bots/play-match.ts";
import { ThreadChannel } from "../../../../src/games/arena/cli/bots/thread-channel.ts";
import { matchLevel } from "../../../../src/games/arena/model/level.ts";
import { expect, test } from "../../../e2e/rig/fixtures.ts";

const ROOT = new URL("../../../../", import.meta.url);
const read = (path: string) => readFileSync(new URL(path, ROOT), "utf8");

/** Each leans on something that could differ between engines or devices. */
const SOURCES = [
  read("assets/games/arena/bots/opponents/ace.js"),
  read("assets/games/arena/bots/opponents/dice.js"),
  "var r = Math.random(); console.log(Math.sin(r), r ** 1.7, Math.atan2(r, this.x), _.random(99))",
  `console.log(String(new Date()), +new Date(2020, 5, 1), Date.parse("2020-06-01T12:00"),
    (1234.5).toLocaleString(), "i".toLocaleUpperCase(), "ä".localeCompare("z"))`,
  "console.log(this.n); this.n = 0; if (Date.now() % 8000 === 0) for (;;) this.n++",
  "var depth = 0; try { (function dive() { depth++; dive() })() } catch { console.log(depth) }",
  "if (Date.now() > 2000) for (var all = new Uint8Array(1e6), n = 1; ; n++) n % 5e3 ? all.fill(n) : console.log(n)",
  "(this.hoard = this.hoard || []).push(new Float64Array(5e4))",
];

test.use({ timezoneId: "Asia/Kathmandu", locale: "tr-TR" });

test("the same bots and seed give the same match in Chromium and Node", async ({ page, site }) => {
  const channel = new ThreadChannel(new URL("build/cli/bot-thread.js", ROOT));
  const [requests, inNode] = [[], []];
  async function ask(request) {
    requests.push({ ...request, entities: [...(request.entities ?? [])] });
    const reply = await channel.ask(request);
    // The supervisor adds its own verdicts to the reply.
    inNode.push(structuredClone(reply));
    return reply;
  }
  const entrants = SOURCES.map((source, bot) => ({ name: `${bot}`, file: "", source }));
  const options = { entrants, map: matchLevel(150), seed: 5 };
  const { matchLog } = await playMatch({ ask, end() {} }, options).finally(() => channel.end());
  expect(matchLog.bots.flatMap(({ errorTallies }) => errorTallies[0]?.cause ?? [])).toEqual([
    "idle",
    "idle",
    "budget",
    "idle",
    "hang",
    "memory",
  ]);

  const script = readdirSync(new URL("dist/assets", ROOT)).find(
    (file) => file.startsWith("entry-") && read(`dist/assets/${file}`).includes("2gisDamage"),
  );
  await page.goto(site.url);
  const inChromium = await page.evaluate(
    async ([address, json]) => {
      const worker = new Worker(address, { type: "module" });
      const replies = [];
      for (const request of JSON.parse(json)) {
        worker.postMessage({ ...request, entities: new Int32Array(request.entities) });
        const reply = await new Promise((resolve) => {
          worker.onmessage = ({ data }) => typeof data === "object" && resolve(data);
        });
        replies.push(reply);
      }
      return JSON.stringify(replies);
    },
    [`${site.url}assets/${script}`, JSON.stringify(requests)],
  );
  expect(JSON.parse(inChromium)).toEqual(inNode);
});
