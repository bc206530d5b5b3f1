import { expect, test } from "vitest";
import { BotFrameSource } from "../../../../src/games/arena/host/bot-frame-source.ts";

const LAST_TICK = 6;

function frameAt(tick) {
  const events = [{ tick, kind: "one-shot", name: "fire" }];
  if (tick === 1) events.push({ tick, kind: "music", name: "match" });
  const result = tick === LAST_TICK ? { outcome: "won" } : null;
  return { tick, entities: Int32Array.of(tick), events, result };
}

/** One seat, and one bot that answers with the tick that it saw. */
function feedFrom(start) {
  const seen = [];
  const played = [];
  const botRunner = {
    async play([tick]) {
      seen.push(tick);
      return [{ actions: [`saw ${tick}`], logs: [] }];
    },
  };
  const rules = { advance: async (_ticks, lists) => frameAt(start + played.push(lists)) };
  const frames = Array.from({ length: start + 1 }, (_, tick) => frameAt(tick));
  return { frameSource: new BotFrameSource(rules, botRunner, 1, frames), seen, played };
}

test("bots see every tick, and their lists follow the seats'", async () => {
  const { frameSource, played } = feedFrom(0);
  const { tick, events } = await frameSource.advance(2, []);
  expect(played).toEqual([
    [[], ["saw 0"]],
    [[], ["saw 1"]],
  ]);
  expect([tick, events.length]).toEqual([2, 3]);
});

test("going back and playing on runs no tick twice, and stops at the end", async () => {
  const { frameSource, seen } = feedFrom(0);
  await frameSource.advance(4, []);
  expect(await frameSource.seek(2)).toMatchObject({ tick: 2, events: [{ name: "match" }] });
  expect((await frameSource.advance(99, [])).tick).toBe(LAST_TICK);
  expect(seen).toEqual([0, 1, 2, 3, 4, 5]);
});

test("seeking stays within what has been played", async () => {
  const { frameSource } = feedFrom(3);
  expect([(await frameSource.seek(-1)).tick, (await frameSource.seek(9)).tick]).toEqual([0, 3]);
});

test("a resumed match is lived through again by the bots alone", async () => {
  const { frameSource, seen, played } = feedFrom(3);
  await frameSource.catchUp();
  await frameSource.advance(1, [["up"]]);
  expect(seen).toEqual([0, 1, 2, 3]);
  expect(played).toEqual([[["up"], ["saw 3"]]]);
});
