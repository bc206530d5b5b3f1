import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { retryWithBackoff } from "../../../src/main/platform/retry-with-backoff.ts";

let page: EventTarget & { hidden: boolean };

beforeEach(() => {
  vi.useFakeTimers();
  page = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal("document", page);
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
});
afterEach(() => void vi.useRealTimers());

test("failures are retried after ever longer waits, up to a minute, until one succeeds", async () => {
  const start = Date.now();
  const seconds: number[] = [];
  retryWithBackoff(async () => seconds.push((Date.now() - start) / 1000) === 9);
  await vi.runAllTimersAsync();
  expect(seconds).toEqual([0, 1, 3, 7, 15, 31, 63, 123, 183]);
});

test("a hidden page waits for its return", async () => {
  const attempt = vi.fn(async () => false);
  retryWithBackoff(attempt);
  page.hidden = true;
  await vi.runAllTimersAsync();
  expect(attempt).toHaveBeenCalledTimes(1);
  page.hidden = false;
  page.dispatchEvent(new Event("visibilitychange"));
  expect(attempt).toHaveBeenCalledTimes(2);
});

test("events during a run bring one more run, after it", async () => {
  const attempt = vi.fn(async () => true);
  retryWithBackoff(attempt);
  for (const type of ["online", "visibilitychange"]) page.dispatchEvent(new Event(type));
  expect(attempt).toHaveBeenCalledTimes(1);
  await vi.runAllTimersAsync();
  expect(attempt).toHaveBeenCalledTimes(2);
});
