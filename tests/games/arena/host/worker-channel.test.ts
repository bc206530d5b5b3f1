import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { checkSource } from "../../../../src/games/arena/host/check-source.ts";
import { WorkerChannel } from "../../../../src/games/arena/host/worker-channel.ts";

const PLAY = { kind: "play", entities: new Int32Array(), isDebugging: false };
const FAILURE = { reason: { kind: "sandbox" } };

let workers = [];
const page = { hidden: false };

class FakeWorker {
  postMessage = vi.fn();
  terminate = vi.fn();

  constructor() {
    workers.push(this);
  }

  say(data) {
    this.onmessage?.({ data });
  }
}

function asking() {
  const [channel, settled] = [new WorkerChannel(), vi.fn()];
  channel.ask(PLAY).then(settled, settled);
  return { channel, settled, worker: workers[0] };
}

beforeEach(() => {
  workers = [];
  page.hidden = false;
  vi.useFakeTimers();
  vi.stubGlobal("Worker", FakeWorker);
  vi.stubGlobal("document", page);
  vi.spyOn(console, "error").mockImplementation(() => {});
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test("two minutes in one bot end the worker, and the next request starts another", async () => {
  const { channel, settled, worker } = asking();
  worker.say(3);
  await vi.advanceTimersByTimeAsync(119_900);
  expect(settled).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(200);
  expect(settled).toHaveBeenCalledWith({ kind: "hung", bot: 3 });
  expect(worker.terminate).toHaveBeenCalled();
  channel.ask(PLAY);
  expect(workers[1].postMessage).toHaveBeenCalledWith(PLAY);
});

test("a turn that a slow device drags out for a minute is waited for", async () => {
  const { settled, worker } = asking();
  worker.say(1);
  await vi.advanceTimersByTimeAsync(60_000);
  worker.say({ kind: "played", turns: [] });
  await vi.advanceTimersByTimeAsync(0);
  expect(settled).toHaveBeenCalledWith({ kind: "played", turns: [] });
});

test("time hidden is not held against a bot", async () => {
  const { settled, worker } = asking();
  worker.say(0);
  page.hidden = true;
  await vi.advanceTimersByTimeAsync(600_000);
  page.hidden = false;
  await vi.advanceTimersByTimeAsync(1000);
  expect(settled).not.toHaveBeenCalled();
});

test("a slow start is not held against the first bot", async () => {
  const { settled, worker } = asking();
  await vi.advanceTimersByTimeAsync(30_000);
  worker.say(0);
  await vi.advanceTimersByTimeAsync(119_000);
  expect(settled).not.toHaveBeenCalled();
});

test.each([
  ["never answers", () => vi.advanceTimersByTimeAsync(61_000)],
  ["cannot be loaded", (worker) => worker.onerror({})],
  ["cannot load its engine", (worker) => worker.say({ kind: "failed", message: "404" })],
])("a worker that %s is a failure of the sandbox, not of a bot", async (_case, breakWorker) => {
  const { settled, worker } = asking();
  breakWorker(worker);
  await vi.advanceTimersByTimeAsync(61_000);
  expect(settled).toHaveBeenCalledWith(expect.objectContaining(FAILURE));
  expect(worker.terminate).toHaveBeenCalled();
  expect(vi.getTimerCount()).toBe(0);
});

test("checks take turns in one worker, which ends when it has been idle", async () => {
  const error = { cause: "syntax", message: "SyntaxError", line: 1 };
  const checks = Promise.all([checkSource("("), checkSource("")]);
  for (const reply of [{ error }, {}]) {
    await vi.advanceTimersByTimeAsync(0);
    workers[0].say({ kind: "checked", ...reply });
  }
  expect(await checks).toEqual([error, null]);
  await vi.advanceTimersByTimeAsync(61_000);
  expect(workers.map((worker) => worker.terminate.mock.calls.length)).toEqual([1]);
});
