import { describe, expect, test, vi } from "vitest";
import { SessionRunner } from "../../../src/main/round/session-runner.ts";

const worker = vi.hoisted(() => ({ calls: [] }));
const view = vi.hoisted(() => ({ accept() {}, draw() {} }));
const frameAt = (tick) => ({ tick, hud: null, events: [], result: null });

vi.mock("../../../src/main/render/stage.ts", () => ({}));
vi.mock("../../../src/main/views/load-view.ts", () => ({
  loadViewKit: async () => ({ createView: async () => view }),
}));
vi.mock("../../../src/main/simulation/client.ts", () => ({
  TIMEOUT_SECONDS: {},
  simulation: () => ({
    call: async (ask) =>
      ask({
        open: () => ({
          ok: true,
          value: { config: { game: "tanks", seats: [] }, frame: frameAt(0) },
        }),
        advance: (_, ticks, actions) =>
          new Promise((answer) => worker.calls.push({ ticks, actions, answer })),
      }),
  }),
}));

/** Three frames of the display have passed, and the worker has yet to answer the first call. */
async function keptWaiting() {
  worker.calls = [];
  const runner = await SessionRunner.open("tanks", { kind: "start" });
  runner.running = true;
  for (const frame of [0, 1, 2, 3]) runner.draw(null, (frame * 1000) / 60);
  return runner;
}

test("only one call is in flight", async () => {
  await keptWaiting();
  expect(worker.calls).toMatchObject([{ ticks: 1 }]);
});

test("after a late answer, the ticks that are owed go at once, with the latest input", async () => {
  const runner = await keptWaiting();
  runner.sample = () => [["left"]];
  worker.calls[0].answer(frameAt(1));
  await expect.poll(() => worker.calls[1]).toMatchObject({ ticks: 2, actions: [["left"]] });
  worker.calls[1].answer(frameAt(3));
  await runner.settle();
  expect(worker.calls).toHaveLength(2);
});

test("nothing more is asked for if the round was paused meanwhile", async () => {
  const runner = await keptWaiting();
  runner.running = false;
  worker.calls[0].answer(frameAt(1));
  await runner.settle();
  expect(worker.calls).toHaveLength(1);
});

describe("with a source of its own", () => {
  const FRAME = 1000 / 60;

  /** `played` says how many ticks the source plays when it is asked for some. */
  async function attached(played: (ticks: number) => number) {
    Object.assign(view, { accept: vi.fn(), forget: vi.fn(), draw: vi.fn() });
    let [tick, now] = [0, 0];
    const advance = vi.fn(async (ticks: number) => {
      tick += played(ticks);
      return frameAt(tick);
    });
    const opened = { config: { game: "tanks", seats: [] }, frame: frameAt(0) };
    const runner = await SessionRunner.attach("tanks", opened, { advance });
    runner.running = true;
    async function show(frames: number, each = () => {}) {
      for (let frame = 0; frame < frames; frame++, now += FRAME) {
        each();
        runner.draw(null, now);
        await runner.settle();
      }
    }
    const steps = () =>
      view.draw.mock.calls
        .slice(1)
        .map(([, , time], index) => (time - view.draw.mock.calls[index][2]) * 60);
    return { runner, advance, show, steps };
  }

  test("time spent waiting is not made up for, and the picture never runs backwards", async () => {
    let isWaiting = false;
    const { advance, show, steps } = await attached((ticks) => (isWaiting ? 0 : ticks));
    for (isWaiting of [false, true, false]) await show(10);
    expect(Math.max(...advance.mock.calls.map(([ticks]) => ticks))).toBe(1);
    expect(Math.min(...steps())).toBe(0);
  });

  test("play goes on from a jump, and the view forgets what it showed", async () => {
    const jumps = [0, 30, 600];
    const { runner, show } = await attached((ticks) => ticks + (jumps.shift() ?? 0));
    await show(6);
    expect(runner.frame.value.tick).toBe(635);
    expect(view.forget).toHaveBeenCalledOnce();
  });

  test("a speed that changes by a few percent each frame moves the picture evenly", async () => {
    const { runner, show, steps } = await attached((ticks) => ticks);
    let frame = 0;
    runner.gameSpeed = () => 1 + 0.04 * Math.sin(frame / 20) * (frame % 3 ? 1 : -1);
    await show(600, () => frame++);
    for (const step of steps().slice(2)) expect(Math.abs(step - 1)).toBeLessThan(0.041);
  });

  test("a refresh plays no tick, and gives way to a call in flight", async () => {
    const { runner, advance } = await attached((ticks) => ticks);
    runner.refresh();
    runner.refresh();
    expect(advance.mock.calls).toEqual([[0, []]]);
  });

  test("unseen, it plays without its view, which then catches up", async () => {
    const { runner } = await attached((ticks) => ticks);
    const request = vi.fn();
    vi.stubGlobal("requestAnimationFrame", request);
    vi.stubGlobal("cancelAnimationFrame", vi.fn());
    const stop = runner.runUnseen();
    for (const frame of [0, 1, 2, 3]) {
      request.mock.lastCall[0](frame * FRAME);
      await runner.settle();
    }
    stop();
    expect(view.accept.mock.calls.map(([{ tick }]) => tick)).toEqual([0, 3]);
  });
});
