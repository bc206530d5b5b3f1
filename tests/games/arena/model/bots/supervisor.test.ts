import { expect, test } from "vitest";
import { NOBODY } from "../../../../../src/games/arena/model/bots/protocol.ts";
import { Watchdog } from "../../../../../src/games/arena/model/bots/watchdog.ts";
import { DUEL, directChannel, playAll, scene } from "../../sandbox/stage.ts";

const DIARIST = "this.seen = (this.seen || '') + this.x; console.log(this.seen, Math.random())";
const SCENES = [1, 2, 3, 4, 5].map((x) => scene({ x }, { x }, { x }));
const HUNG = { actions: ["disqualify"], logs: [], error: { cause: "hang", message: "" } };
const IDLE = { actions: [], logs: [] };

/** A channel that reports a given bot as hung on given play requests, counted from 0. */
function channelThatHangs(hangs) {
  let channel = directChannel();
  let plays = 0;
  return {
    async ask(request) {
      const bot = request.kind === "play" ? hangs[plays++] : undefined;
      if (bot === undefined) return channel.ask(request);
      channel = directChannel();
      return { kind: "hung", bot };
    },
    end() {},
  };
}

const turnsWith = (hangs, sources = [DIARIST, DIARIST, DIARIST]) =>
  playAll(sources, SCENES, { tanks: 3, channel: channelThatHangs(hangs) });
const column = (ticks, bot) => ticks.map((turns) => turns[bot]);

test("a hang disqualifies that bot, and the others go on as if nothing had happened", async () => {
  const [calm, ticks] = [await turnsWith({}), await turnsWith({ 2: 1 })];
  expect(column(ticks, 1)).toEqual([...column(calm, 1).slice(0, 2), HUNG, IDLE, IDLE]);
  expect(column(ticks, 0)).toEqual(column(calm, 0));
  expect(column(ticks, 2)).toEqual(column(calm, 2));
});

test("a second hang, while the others are rebuilt, falls on the same tick", async () => {
  const [calm, ticks] = [await turnsWith({}), await turnsWith({ 2: 1, 3: 0 })];
  expect(ticks[2]).toEqual([HUNG, HUNG, calm[2][2]]);
  expect(column(ticks, 2)).toEqual(column(calm, 2));
});

test("strikes survive a rebuild", async () => {
  const ticks = await turnsWith({ 2: 1 }, ["for (;;);", "", ""]);
  expect(column(ticks, 0).map(({ actions }) => actions)).toEqual([[], [], ["disqualify"], [], []]);
});

test("each bot is announced before it is called, and nobody afterwards", async () => {
  const announced = [];
  await playAll(["", ""], [DUEL], { channel: directChannel((bot) => announced.push(bot)) });
  expect(announced).toEqual([0, 1, NOBODY]);
});

test("the watchdog times each bot apart, and gives the worker itself longer", () => {
  const verdicts = (running) => {
    const watchdog = new Watchdog({ bot: 200, worker: 400 });
    return running.map((bot) => watchdog.isStuck(bot, 100));
  };
  expect(verdicts([0, 0, 1, 1, 2, 2])).not.toContain(true);
  expect(verdicts([NOBODY, NOBODY, NOBODY, 0, 0, 0]).indexOf(true)).toBe(5);
  expect(verdicts(Array(6).fill(NOBODY)).indexOf(true)).toBe(3);
});
