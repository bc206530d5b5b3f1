import { expect, test, vi } from "vitest";
import { SessionRunner } from "../../../src/main/round/session-runner.ts";

const worker = vi.hoisted(() => ({ calls: [] }));
const frameAt = (tick) => ({ tick, hud: null, events: [], result: null });

vi.mock("../../../src/main/render/stage.ts", () => ({}));
vi.mock("../../../src/main/views/load-view.ts", () => ({
  loadViewKit: async () => ({ createView: async () => ({ accept() {}, draw() {} }) }),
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
