import { expect, it } from "vitest";
import { Status } from "../../../../src/games/arena/model/snapshot.ts";
import { leaderOf } from "../../../../src/games/arena/view/badges.ts";
import { inScene } from "../../../../src/games/arena/view/geometry.ts";
import { watch } from "./watch.ts";

/** The gap between them is half of a shell's flight in a tick. */
const DUEL = [
  [10, 10],
  [24, 10],
];

it("a robot glides from one snapshot to the next", () => {
  const { frame, playback } = watch([[10, 10]]);
  frame(1, ["right"]);
  expect(playback.robotsAt(0)[0]).toMatchObject(inScene({ x: 12.5, y: 12.5 }));
  expect(playback.robotsAt(0.5)[0]).toMatchObject(inScene({ x: 13, y: 12.5 }));
});

it("a robot keeps its health until the shell is seen to arrive", () => {
  const { frame, playback } = watch(DUEL);
  frame(1, ["fire"]);
  expect([0.45, 0.55].map((blend) => playback.robotsAt(blend)[1].health)).toEqual([100, 60]);
});

it("a robot lives until the last shell is seen to arrive", () => {
  const { frame, playback, tanks } = watch(DUEL);
  tanks[1].health = 1;
  frame(1, ["fire"]);
  expect(playback.robotsAt(0.45)[1].status).toBe(Status.alive);
  expect(playback.robotsAt(0.55)[1].status).toBe(Status.dead);
});

it("a robot that dies and returns within one frame does not slide across the field", () => {
  const { frame, playback, tanks } = watch(DUEL);
  tanks[1].health = 1;
  frame(12, ["fire"]);
  const [first, last] = [0, 1].map((blend) => playback.robotsAt(blend)[1]);
  expect(last.status).toBe(Status.alive);
  expect(last.y).not.toBe(inScene({ x: 0, y: 12.5 }).y);
  expect(first).toEqual(last);
});

it("nothing moves after a jump in a replay", () => {
  const { frame, playback } = watch([[10, 10]]);
  playback.forget();
  frame(20, ["right"]);
  expect(playback.momentAt(0)).toBe(20);
  expect(playback.robotsAt(0)).toEqual(playback.robotsAt(1));
});

it("the crown goes only to a tank that leads alone with a kill", () => {
  const standing = (tank, place, kills) => ({ tank, place, kills, deaths: 0 });
  expect(leaderOf([standing(3, 1, 2), standing(0, 2, 1)])).toBe(3);
  expect(leaderOf([standing(3, 1, 2), standing(0, 1, 2)])).toBeNull();
  expect(leaderOf([standing(0, 1, 0)])).toBeNull();
});

it("time runs on once the last tick has been seen whole, and not before", () => {
  const { frame, playback } = watch([
    [10, 20],
    [50, 50],
  ]);
  frame(899);
  expect([playback.overtime(1, 3), playback.overtime(1, 4)]).toEqual([0, 0]);
  frame(1);
  const times = [playback.overtime(0.5, 5), playback.overtime(1, 6), playback.overtime(1, 8)];
  expect(times).toEqual([0, 0, 2]);
});
