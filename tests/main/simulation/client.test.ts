import { afterEach, beforeEach, expect, test, vi } from "vitest";
import {
  SimulationClient,
  simulation,
  TIMEOUT_SECONDS,
} from "../../../src/main/simulation/client.ts";

const FAILURE = { reason: { kind: "simulation" } };
const never = () => new Promise(() => undefined);

class SilentWorker extends EventTarget {
  static latest: SilentWorker;
  terminate = vi.fn();

  constructor() {
    super();
    SilentWorker.latest = this;
  }
}

function report(type: "message" | "error"): void {
  SilentWorker.latest.dispatchEvent(new MessageEvent(type, { data: "ready" }));
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("Worker", SilentWorker);
  vi.stubGlobal("document", { hidden: false });
  vi.spyOn(console, "error").mockImplementation(() => undefined);
});
afterEach(() => void vi.useRealTimers());

test("no call is sent before the worker says that it is ready", async () => {
  const ask = vi.fn(() => "answer");
  const call = new SimulationClient().call(ask);
  await vi.advanceTimersByTimeAsync(1000);
  expect(ask).not.toHaveBeenCalled();
  report("message");
  expect(await call).toBe("answer");
});

test("a worker that hangs fails every waiting call, and is ended", async () => {
  const client = new SimulationClient();
  report("message");
  const calls = Promise.allSettled([client.call(never, TIMEOUT_SECONDS.brief), client.call(never)]);
  await vi.advanceTimersByTimeAsync((TIMEOUT_SECONDS.brief - 1) * 1000);
  expect(client.failure).toBeNull();
  await vi.advanceTimersByTimeAsync(2000);
  expect(await calls).toMatchObject([{ reason: FAILURE }, { reason: FAILURE }]);
  expect(SilentWorker.latest.terminate).toHaveBeenCalledOnce();
});

test("time spent hidden does not count against the worker", async () => {
  const client = new SimulationClient();
  void client.call(never, TIMEOUT_SECONDS.brief);
  vi.stubGlobal("document", { hidden: true });
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect(client.failure).toBeNull();
});

test("a worker that has failed is never asked again, and a new one takes its place", async () => {
  const client = simulation();
  expect(simulation()).toBe(client);
  report("error");
  await expect(client.call(never)).rejects.toMatchObject(FAILURE);
  expect(simulation()).not.toBe(client);
});

test("leaving a replay that is still being checked frees the worker, and nothing else ends it", async () => {
  const client = simulation();
  report("message");
  await client.rerun(() => "verified");
  client.cancelReruns();
  expect(simulation()).toBe(client);

  const checking = client.rerun(never);
  client.cancelReruns();
  await expect(checking).rejects.toMatchObject(FAILURE);
  expect(SilentWorker.latest.terminate).toHaveBeenCalledOnce();
  expect(simulation()).not.toBe(client);
});
