import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BEAT_MS, Heartbeat } from "../../../src/main/online/heartbeat.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A null `delay` answers no ping. */
function connection(delay: number | null) {
  const state = { delay, roundTrip: 0, pings: 0, isDead: false };
  const heartbeat = new Heartbeat(
    {
      ping(answered) {
        state.pings++;
        if (state.delay !== null) setTimeout(answered, state.delay);
      },
      onRoundTrip: (roundTrip) => Object.assign(state, { roundTrip }),
      onDead: () => Object.assign(state, { isDead: true }),
    },
    delay ?? 0,
  );
  return { state, heartbeat };
}

test.each([0, 100, 200, 300, 400])("a socket that dies after %i ms is found in 1.5 s", (extra) => {
  const { state } = connection(0);
  vi.advanceTimersByTime(5000 + extra);
  state.delay = null;
  vi.advanceTimersByTime(1500);
  expect(state.isDead).toBe(true);
});

test.each([20, 150, 900, 2000])("a quiet link with a round trip of %i ms lives", (delay) => {
  const { state, heartbeat } = connection(delay);
  for (let beat = 0; beat < 240; beat++) {
    vi.advanceTimersByTime(BEAT_MS);
    expect(heartbeat.isStalled).toBe(false);
  }
  expect(state).toMatchObject({ isDead: false, roundTrip: delay });
});

test("any traffic counts as life, but an unanswered ping stops the sending", () => {
  const { state, heartbeat } = connection(null);
  setInterval(() => heartbeat.hear(), 40);
  vi.advanceTimersByTime(5000);
  expect(state).toMatchObject({ isDead: false, pings: 1 });
  expect(heartbeat.isStalled).toBe(true);
});

test("a tab whose timers run once a minute does not take that for silence", () => {
  const setInterval = vi.spyOn(globalThis, "setInterval").mockReturnValue(0 as never);
  const { state } = connection(50);
  const beat = setInterval.mock.calls[0]?.[0] as () => void;
  setInterval.mockRestore();
  for (let minute = 0; minute < 20; minute++) {
    vi.advanceTimersByTime(60_000);
    beat();
  }
  expect(state.isDead).toBe(false);
  expect(state.pings).toBeGreaterThan(5);
});

test("one late answer does not change the round trip", () => {
  const { state } = connection(40);
  vi.advanceTimersByTime(5000);
  state.delay = 700;
  vi.advanceTimersByTime(1300);
  expect(state.roundTrip).toBe(40);
});
