import { describe, expect, test } from "vitest";
import { FrameClock } from "../../../src/main/round/frame-clock.ts";

/** The ticks asked for at each of these moments, in milliseconds. */
function ticksAt(clock: FrameClock, moments: number[]): number[] {
  return moments.map((now) => {
    clock.tickTo(now);
    return clock.takeTicks();
  });
}

/** Browsers round a frame's time to a tenth of a millisecond. */
function frames(hertz: number, seconds: number, start = 0): number[] {
  const moment = (frame: number) => Math.round((start + (frame * 1000) / hertz) * 10) / 10;
  return Array.from({ length: hertz * seconds + 1 }, (_, frame) => moment(frame));
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

describe.each([30, 60, 90, 120, 144])("at %i Hz", (hertz) => {
  test.each([60, 5])("a game of %i ticks a second keeps its speed for a minute", (rate) => {
    const ticks = sum(ticksAt(new FrameClock(rate), frames(hertz, 60)));
    expect(Math.abs(ticks - 60 * rate)).toBeLessThanOrEqual(1);
  });

  test("the simulation is level with the picture, or less than a tick ahead", () => {
    const clock = new FrameClock(60);
    let tick = 0;
    for (const now of frames(hertz, 5)) {
      tick += sum(ticksAt(clock, [now]));
      expect(tick - clock.position).toBeGreaterThan(-0.001);
      expect(tick - clock.position).toBeLessThan(1);
    }
  });

  test.each([0.5, 2, 4])("a speed of %f multiplies the ticks", (speed) => {
    const clock = Object.assign(new FrameClock(60), { speed });
    const ticks = sum(ticksAt(clock, frames(hertz, 10)));
    expect(Math.abs(ticks - 600 * speed)).toBeLessThanOrEqual(1);
  });
});

test("frames that jitter by under 2 ms get exactly one tick each", () => {
  const moments = frames(60, 5).map((now, frame) => now + (frame % 2) * 1.7);
  expect(new Set(ticksAt(new FrameClock(60), moments).slice(1))).toEqual(new Set([1]));
});

test("a long stall costs at most a tenth of a second of catch-up, and leaves no debt", () => {
  const clock = new FrameClock(60);
  ticksAt(clock, frames(60, 1));
  const [first = 0, ...rest] = ticksAt(clock, frames(60, 1, 30_000));
  expect(first).toBeLessThanOrEqual(6);
  expect(new Set(rest)).toEqual(new Set([1]));
});

test("a stall moves a slow game on by a tenth of a second, not by a whole tick", () => {
  const clock = new FrameClock(5);
  ticksAt(clock, [0, 20, 30_000]);
  expect(clock.position).toBeCloseTo(0.6);
});

test("a worker that is slow to answer runs up no more debt than a stall", () => {
  const clock = new FrameClock(60);
  for (const now of frames(60, 3)) clock.tickTo(now);
  expect(clock.takeTicks()).toBe(6);
});

test("no time is owed for a pause", () => {
  const clock = new FrameClock(60);
  ticksAt(clock, frames(60, 1));
  clock.runOutTo(5000);
  expect(ticksAt(clock, [9000, 9016.7])).toEqual([0, 1]);
});

test("a reset forgets the time that was owed", () => {
  const clock = new FrameClock(60);
  for (const now of [0, 50]) clock.tickTo(now);
  clock.reset(1200);
  expect(ticksAt(clock, [80, 96.7])).toEqual([0, 1]);
  expect(clock.position).toBe(1201);
});

test("a paused clock finishes the tick that it was in", () => {
  const clock = new FrameClock(5);
  ticksAt(clock, [0, 50]);
  const positions = [100, 150, 300, 900].map((now) => {
    clock.runOutTo(now);
    return clock.position;
  });
  expect(positions).toEqual([0.5, 0.75, 1, 1]);
});

test("at half speed every frame still moves the picture, by half a tick", () => {
  const clock = Object.assign(new FrameClock(60), { speed: 0.5 });
  const positions = frames(60, 2).map((now) => {
    ticksAt(clock, [now]);
    return clock.position;
  });
  expect(positions).toEqual(positions.map((_, frame) => frame / 2));
});
